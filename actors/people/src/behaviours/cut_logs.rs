//! Cuts a bare trunk into rounds.

use model::Item;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::jobs;
use crate::situation::Situation;
use crate::woodwork::cutting::{BUCKING, Cutter};

#[derive(Clone, Serialize, Deserialize)]
pub struct CutLogs(Cutter);

impl Behaviour for CutLogs {
    const NAME: &'static str = "cut_logs";
    const ABOUT: &'static str = "Cuts a trunk into rounds: the practised evenly, the others by eye";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("firewood");

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        jobs::offer(now, || {
            BUCKING.look(now).map(|(pressing, it)| (pressing, "wood_lies", Self(it)))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.0.step(&BUCKING, now)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.0.claims()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        self.0.keeps(item, now)
    }
}
