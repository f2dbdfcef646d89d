//! Takes the branches off a felled tree.

use model::Item;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::jobs;
use crate::situation::Situation;
use crate::woodwork::cutting::{Cutter, TRIMMING};

#[derive(Clone, Serialize, Deserialize)]
pub struct TrimTree(Cutter);

impl Behaviour for TrimTree {
    const NAME: &'static str = "trim_tree";
    const ABOUT: &'static str =
        "Takes the branches off a felled tree, with the axe, the shears or the chainsaw";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("firewood");

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        jobs::offer(now, || {
            TRIMMING.look(now).map(|(pressing, it)| (pressing, "tree_is_down", Self(it)))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.0.step(&TRIMMING, now)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.0.claims()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        self.0.keeps(item, now)
    }
}
