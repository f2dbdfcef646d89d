//! Rakes the windrows into heaps, lane by lane.

use content::Crop;
use model::Item;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::jobs;
use crate::side_jobs::{self, Haymaker};
use crate::situation::Situation;

/// The share of the field whose hay is worth the walk, while there is more to be mown.
const WORTH_IT: f32 = 0.1;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct RakeHay(Haymaker);

impl Behaviour for RakeHay {
    const NAME: &'static str = "rake_hay";
    const ABOUT: &'static str = "Rakes the mown grass into heaps";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("raking");
    const PAUSE: f32 = 10.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.fact("field_open") > 0.0).then_some(())?;
        jobs::offer(now, || {
            let field = &now.things().hayfield;
            let is_due = field.mown() - field.raked() > WORTH_IT.min(1.0 - field.mown());
            ((is_due || now.has_duty("raking")) && now.can_get("rake")).then_some(())?;
            side_jobs::strip(Crop::Cut, now)?;
            Some((now.pull_of("raking"), "hay_lying", Self::default()))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.things().works.contains_key(&now.who) {
            now.remark_on_work("rake_along", 90.0);
        }
        self.0.step(Crop::Cut, now)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.0.claims()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("rake", item)
    }
}
