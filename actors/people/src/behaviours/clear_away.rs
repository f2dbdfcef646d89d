//! The tidy take their empty bottle to a crate, and their wrapper to the bin.

use model::Item;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::living::larder;
use crate::notes;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ClearAway {
    chores: Chores,
}

fn next(now: &Situation) -> Option<Chore> {
    let (_, item) = larder::remains(now)?;
    Some(larder::clear_away(item, now).unwrap_or_else(|| larder::leave(item, now)).into())
}

impl Behaviour for ClearAway {
    const NAME: &'static str = "clear_away";
    const ABOUT: &'static str = "The tidy take their empties to a crate or to the bin";
    const PARTS: Parts = Parts::WORK;
    const EVERY: u32 = 1;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        now.noted(notes::REMAINS).and_then(|_| larder::remains(now))?;
        Offer::new(1.45, "mess", Self::default())
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        now.forget(notes::REMAINS);
        self.chores.step(now, |now| next(now))
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("litter", item) || now.is("drink", item)
    }
}
