//! Steps back and looks at what they have done, with their hands on their hips.

use content::Pose;
use glam::Vec2;
use model::{Pace, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Reason};
use crate::jobs::breaks;
use crate::notes;
use crate::situation::Situation;
use crate::steps::{GoTo, Stay, spots};

/// Metres by which they stand back, and from which they no longer think of it.
const BACK: f32 = 3.0;
const AWAY: f32 = 8.0;
const SECONDS: (f32, f32) = (12.0, 24.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct AdmireWork {
    work: Vec2,
    go: GoTo,
    stay: Stay,
}

impl Behaviour for AdmireWork {
    const NAME: &'static str = "admire_work";
    const ABOUT: &'static str = "Stands back and looks at the work";
    const EVERY: u32 = 1;
    const PAUSE: f32 = breaks::PAUSE;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        breaks::offer(now, 0.5 + 0.5 * now.traits.pride, || {
            let work =
                now.noted(notes::BREAK)?.place.filter(|it| it.distance(now.body.at()) < AWAY)?;
            Some(Self { work, go: GoTo::default(), stay: Stay::default() })
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let behind = model::direction(now.body.yaw) * -BACK;
        let guess = |now: &mut Situation| self.work + behind + now.luck.in_disc() * 0.5 * BACK;
        self.go.step(now, 0.4, Pace::Stroll, |now| {
            spots::outdoors(now, guess).or(Some(now.body.at()))
        })?;
        if !self.stay.has_begun() {
            breaks::muse(now, "break_admire");
        }
        self.stay.step(now, Pose::Akimbo, Some(self.work), SECONDS)
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        Some(breaks::want(now))
    }
}
