//! Mows the hayfield lane by lane. The careful leave alone where there are snails, and say so.

use content::{Crop, Pose};
use model::{Item, Pace};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::jobs;
use crate::side_jobs::{self, Haymaker};
use crate::situation::Situation;
use crate::steps::{GoTo, Stay};

/// The seconds for which they stand and wait for the snails, and before they do so again.
const WAITING: ((f32, f32), f32) = ((10.0, 16.0), 500.0);
const HAS_WAITED: &str = "waited_for_snails";

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mow {
    Mowing(Haymaker),
    Waiting(GoTo, Stay),
}

impl Behaviour for Mow {
    const NAME: &'static str = "mow";
    const ABOUT: &'static str =
        "Mows the long grass with a scythe, or waits until the snails are out";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("mowing");
    const PAUSE: f32 = 10.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.fact("field_open") > 0.0).then_some(())?;
        jobs::offer(now, || {
            now.can_get("scythe").then_some(())?;
            if side_jobs::strip(Crop::Standing, now).is_some() {
                return Some((
                    now.pull_of("mowing"),
                    "long_grass",
                    Self::Mowing(Haymaker::default()),
                ));
            }
            let is_held_up = now.hands_at("mowing") == 0 && now.things().hayfield.mown() < 1.0;
            let minds = now.liking("mowing") >= jobs::LOVE && now.noted(HAS_WAITED).is_none();
            (is_held_up && minds)
                .then(|| (1.0, "snails_first", Self::Waiting(GoTo::default(), Stay::default())))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        match self {
            Self::Mowing(haymaker) => {
                if now.things().works.contains_key(&now.who) {
                    now.remark_on_work("mow_along", 70.0);
                }
                haymaker.step(Crop::Standing, now)
            }
            Self::Waiting(go, stay) => {
                let field = now.content().side_jobs.field;
                go.step(now, 1.0, Pace::Walk, |now| Some(field.grown(1.0).nearest(now.body.at())))?;
                if now.once_in(WAITING.1, HAS_WAITED) {
                    now.say("mow_waits");
                }
                stay.step(now, Pose::Stand, Some(field.at), WAITING.0)
            }
        }
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        if let Self::Mowing(it) = self { Some(it.claims()) } else { None }.into_iter().flatten()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("scythe", item)
    }
}
