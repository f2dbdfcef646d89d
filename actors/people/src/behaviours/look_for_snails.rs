//! Searches the long grass for snails, from one spot to the next.

use content::Pose;
use model::Pace;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Reason, stay_while};
use crate::jobs::breaks;
use crate::situation::Situation;
use crate::steps::{GoTo, Stay};

/// Metres from one spot to the next.
const ONWARDS: (f32, f32) = (2.0, 8.0);
const SPOTS: u8 = 3;
/// At each.
const SECONDS: (f32, f32) = (7.0, 14.0);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LookForSnails {
    spots: u8,
    go: GoTo,
    stay: Stay,
}

impl Behaviour for LookForSnails {
    const NAME: &'static str = "look_for_snails";
    const ABOUT: &'static str = "Crouches in the grass and looks for snails";
    const EVERY: u32 = 1;
    const PAUSE: f32 = breaks::PAUSE;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let fit = 0.5 * now.traits.care * now.traits.ponders + 0.5 * now.snapshot.world.wetness;
        breaks::offer(now, fit, || {
            breaks::is_daylight(now).then(|| breaks::lawn(now, ONWARDS))?.map(|_| Self::default())
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.go.step(now, 0.4, Pace::Stroll, |now| {
            breaks::lawn(now, ONWARDS).or(Some(now.body.at()))
        })?;
        if !self.stay.has_begun() {
            breaks::muse(now, "break_snails");
        }
        self.stay.step(now, Pose::Crouch, None, SECONDS)?;
        now.ask(model::Goal::Stand(Pose::Stand.into()));
        *self = Self { spots: self.spots + 1, ..Self::default() };
        stay_while(self.spots < SPOTS)
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        Some(breaks::want(now))
    }
}
