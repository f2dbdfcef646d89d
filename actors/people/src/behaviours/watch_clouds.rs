//! Lies down in the grass and looks at the sky.

use content::Pose;
use glam::Vec2;
use model::Pace;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Reason};
use crate::jobs::breaks;
use crate::situation::Situation;
use crate::steps::{GoTo, Stay};

/// Metres to the spot.
const ASIDE: (f32, f32) = (3.0, 14.0);
const SECONDS: (f32, f32) = (35.0, 70.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct WatchClouds {
    spot: Vec2,
    go: GoTo,
    stay: Stay,
}

impl Behaviour for WatchClouds {
    const NAME: &'static str = "watch_clouds";
    const ABOUT: &'static str = "Lies in dry grass and watches the clouds";
    const EVERY: u32 = 1;
    const PAUSE: f32 = breaks::PAUSE;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        breaks::offer(now, 1.0 - now.traits.tempo.max(now.traits.nerves), || {
            (now.snapshot.world.wetness < 0.2 && breaks::is_daylight(now)).then_some(())?;
            Some(Self {
                spot: breaks::lawn(now, ASIDE)?,
                go: GoTo::default(),
                stay: Stay::default(),
            })
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.go.step(now, 0.3, Pace::Stroll, |_| Some(self.spot))?;
        if !self.stay.has_begun() {
            breaks::muse(now, "break_clouds");
        }
        if super::rest::holds_somebody_up(now) {
            return Ok(());
        }
        self.stay.step(now, Pose::Lie, None, SECONDS)
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        Some(breaks::want(now))
    }
}
