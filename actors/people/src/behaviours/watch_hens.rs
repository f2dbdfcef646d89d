//! Goes over to a hen, and gets down to watch it.

use content::Pose;
use glam::{Vec2, Vec3Swizzles};
use model::Pace;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Reason};
use crate::claims::Claim;
use crate::jobs::breaks;
use crate::situation::Situation;
use crate::steps::{GoTo, Stay};

/// Metres from which a hen draws them, and that they keep from it.
const SIGHT: f32 = 35.0;
const RESPECT: f32 = 2.8;
const SECONDS: (f32, f32) = (20.0, 40.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct WatchHens {
    hen: Vec2,
    go: GoTo,
    stay: Stay,
}

impl Behaviour for WatchHens {
    const NAME: &'static str = "watch_hens";
    const ABOUT: &'static str = "Crouches by the hens";
    const EVERY: u32 = 1;
    const PAUSE: f32 = breaks::PAUSE;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        breaks::offer(now, 1.0 - now.traits.sociable, || {
            let animals = now.snapshot.world.animals.iter().filter(|_| breaks::is_daylight(now));
            let hens =
                animals.filter(|it| now.content().fauna.animals[it.who].species.name() == "hen");
            let hen = hens.map(|it| it.feet.xz()).find(|it| it.distance(now.body.at()) < SIGHT)?;
            Some(Self { hen, go: GoTo::default(), stay: Stay::default() })
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.go.step(now, RESPECT, Pace::Stroll, |_| Some(self.hen))?;
        if !self.stay.has_begun() {
            breaks::muse(now, "break_hens");
        }
        self.stay.step(now, Pose::Crouch, Some(self.hen), SECONDS)
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        Some(breaks::want(now))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::sole(Self::NAME))
    }
}
