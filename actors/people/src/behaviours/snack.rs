//! Finishes the food or the bottle in their hand, whatever the legs are doing.

use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Reason};
use crate::situation::Situation;
use crate::steps::Stay;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Snack {
    finish: Stay,
}

impl Behaviour for Snack {
    const NAME: &'static str = "snack";
    const ABOUT: &'static str = "Finishes what is in their hand, alongside anything else";
    const PARTS: Parts = Parts::MAIN_HAND;
    const FOR_GUESTS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        now.body.held.filter(|held| held.is_in_hand())?;
        Some(Offer { want: 0.1, reason: Reason::of("in_hand"), behaviour: Self::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if !now.body.held.is_some_and(|held| held.is_in_hand()) {
            return Ok(());
        }
        self.finish.wait(now, now.tuning.snack_seconds)?;
        now.be_rid_of_the_wrapping();
        Ok(())
    }
}
