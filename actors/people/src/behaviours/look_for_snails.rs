//! Goes to a snail that is near, crouches, and watches it creep.

use content::Pose;
use glam::{Vec2, Vec3Swizzles};
use model::Pace;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Reason};
use crate::jobs::breaks;
use crate::situation::Situation;
use crate::steps::{GoTo, Stay, spots};

/// Metres that they go for one.
const NEAR: f32 = 25.0;
const SECONDS: (f32, f32) = (15.0, 30.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct LookForSnails {
    #[serde(default)]
    snail: Vec2,
    go: GoTo,
    stay: Stay,
}

impl Behaviour for LookForSnails {
    const NAME: &'static str = "look_for_snails";
    const ABOUT: &'static str = "Crouches in the grass and watches a snail";
    const EVERY: u32 = 1;
    const PAUSE: f32 = breaks::PAUSE;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let fit = 0.5 * now.traits.care * now.traits.ponders + 0.5 * now.snapshot.world.wetness;
        breaks::offer(now, fit, || {
            let is_out = |it: crate::find::Found| it.item.place.placement().is_some();
            let snail = breaks::is_daylight(now).then(|| now.nearest(NEAR, "snail", is_out))??;
            Some(Self { snail: snail.at.xz(), go: GoTo::default(), stay: Stay::default() })
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.go.step(now, 0.3, Pace::Stroll, |now| spots::beside(self.snail, false, now))?;
        if !self.stay.has_begun() {
            breaks::muse(now, "break_snails");
        }
        self.stay.step(now, Pose::Crouch, Some(self.snail), SECONDS)
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        Some(breaks::want(now))
    }
}
