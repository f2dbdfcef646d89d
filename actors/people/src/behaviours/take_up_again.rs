//! Goes back for the drink or the food that they had to put down, unless they forget it.

use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::living::larder;
use crate::notes;
use crate::situation::Situation;
use crate::steps::Chore;

/// In metres.
const NEAR: f32 = 30.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct TakeUpAgain {
    take: Chore,
}

impl Behaviour for TakeUpAgain {
    const NAME: &'static str = "take_up_again";
    const ABOUT: &'static str = "Goes back for the drink that they put down";
    const PARTS: Parts = Parts::WORK;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let theirs = now.available(now.noted(notes::MY_DRINK)?.item()?)?;
        let is_near = theirs.at.distance(now.body.feet) < NEAR && theirs.lies_about();
        (is_near && larder::is_fare(theirs.item, now)).then_some(())?;
        let want = 0.7 - 0.6 * now.traits.forgetful;
        Offer::new(want, "in_hand", Self { take: Chore::take(theirs.id, now) })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        now.forget(notes::MY_DRINK);
        self.take.step(now)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.take.claim().into_iter()
    }
}
