//! Slips away from the work and sits where nobody will ask anything of them.

use content::{EventKind, Pose};
use glam::Vec2;
use model::Pace;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome};
use crate::jobs::breaks;
use crate::jobs::workday::{HALF_HEARTED, is_idle};
use crate::situation::Situation;
use crate::steps::{GoTo, Stay};

/// Metres that they put between themselves and the work.
const AWAY: (f32, f32) = (14.0, 30.0);
const SECONDS: (f32, f32) = (70.0, 140.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct Skive {
    spot: Vec2,
    go: GoTo,
    stay: Stay,
}

impl Behaviour for Skive {
    const NAME: &'static str = "skive";
    const ABOUT: &'static str = "The half-hearted slip off in working hours";
    const PAUSE: f32 = 150.0;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let lack = 1.0 - now.mind.commitment / HALF_HEARTED;
        let is_loose = is_idle(now) && !now.body.hidden && now.snapshot.weather.rain <= 0.0;
        (lack > 0.0 && is_loose && !now.member()?.host && now.is_working_time()).then_some(())?;
        let behaviour =
            Self { spot: breaks::lawn(now, AWAY)?, go: GoTo::default(), stay: Stay::default() };
        Offer::new(0.4 + 0.3 * lack, "fed_up", behaviour)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.go.step(now, 0.5, Pace::Stroll, |_| Some(self.spot))?;
        if !self.stay.has_begun() {
            now.report(EventKind::Skived);
            now.say("skiving");
        }
        let pose = if now.snapshot.world.wetness < 0.6 { Pose::SitOnGround } else { Pose::Wait };
        self.stay.step(now, pose, None, SECONDS)
    }
}
