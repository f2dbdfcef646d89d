//! Brings back a ladder that they were called away from.

use model::Item;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts};
use crate::notes;
use crate::situation::Situation;
use crate::steps::{Chores, return_ladder};

/// With less care they leave it where it is.
const TIDY: f32 = 0.3;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ReturnLadder {
    chores: Chores,
}

impl Behaviour for ReturnLadder {
    const NAME: &'static str = "return_ladder";
    const ABOUT: &'static str = "Brings back a ladder that they were called away from";
    const PARTS: Parts = Parts::WORK;
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let ladder = now.noted(notes::LADDER_OUT)?.item()?;
        let is_in_use = now.things().links.contains_key(&ladder)
            || now.claims.holders(crate::claims::Claim::of(ladder)).next().is_some();
        (now.traits.care >= TIDY && !is_in_use).then_some(())?;
        Offer::new(0.45 + 0.3 * now.traits.care, "left_out", Self::default())
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.chores.step(now, return_ladder)
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("ladder", item)
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        if how != Ending::BrokenOff {
            now.forget(notes::LADDER_OUT);
        }
    }
}
