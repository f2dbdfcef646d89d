//! Somebody who has been asked for firewood, and finds none to make, begins with a tree.

use model::Item;
use serde::{Deserialize, Serialize};

use super::FellTree;
use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::jobs;
use crate::situation::Situation;

/// All other work on the firewood presses more.
const LAST_RESORT: f32 = 0.2;

#[derive(Clone, Serialize, Deserialize)]
pub struct FellForFirewood(FellTree);

impl Behaviour for FellForFirewood {
    const NAME: &'static str = "fell_for_firewood";
    const ABOUT: &'static str = "Fells a tree, when asked for firewood with no wood lying about";
    const PARTS: Parts = FellTree::PARTS;
    const PAUSE: f32 = FellTree::PAUSE;
    const JOB: Option<&'static str> = Some("firewood");

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        now.has_duty("firewood").then_some(())?;
        jobs::offer(now, || FellTree::look(now).map(|it| (it.0.min(LAST_RESORT), it.1, Self(it.2))))
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.0.step(now)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.0.claims()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        self.0.keeps(item, now)
    }
}
