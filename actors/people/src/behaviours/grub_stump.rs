//! Takes out the stump of a felled tree.

use model::Item;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::jobs;
use crate::situation::Situation;
use crate::woodwork::cutting::{self, Cutter, GRUBBING};

/// How much it presses, beside the other work on a tree.
const AFTERTHOUGHT: f32 = 0.4;

#[derive(Clone, Serialize, Deserialize)]
pub struct GrubStump(Cutter);

impl Behaviour for GrubStump {
    const NAME: &'static str = "grub_stump";
    const ABOUT: &'static str = "Chops out a stump, when the rest of the tree is seen to";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("felling");

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        jobs::offer(now, || {
            GRUBBING
                .look(now)
                .filter(|_| !cutting::is_work_left(now))
                .map(|(pressing, it)| (AFTERTHOUGHT * pressing, "stump", Self(it)))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.0.step(&GRUBBING, now)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.0.claims()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        self.0.keeps(item, now)
    }
}
