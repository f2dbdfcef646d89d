//! Splits rounds into firewood.

use model::Item;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::jobs;
use crate::situation::Situation;
use crate::woodwork::cutting::{Cutter, SPLITTING};

#[derive(Clone, Serialize, Deserialize)]
pub struct SplitWood(Cutter);

impl Behaviour for SplitWood {
    const NAME: &'static str = "split_wood";
    const ABOUT: &'static str = "Fetches an axe and splits rounds into firewood";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("firewood");

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        jobs::offer(now, || {
            SPLITTING.look(now).map(|(pressing, it)| (pressing, "wood_lies", Self(it)))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.0.step(&SPLITTING, now)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.0.claims()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        self.0.keeps(item, now)
    }
}
