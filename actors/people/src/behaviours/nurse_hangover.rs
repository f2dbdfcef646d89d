//! Sits down for a while with a sore head, the morning after.

use glam::Vec2;
use model::Pace;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome};
use crate::situation::Situation;
use crate::steps::{Seating, SitDown, Stay};

/// Of a hangover, from which it shows.
const SORE: f32 = 0.2;
/// Metres within which they look for a seat.
const NEAR: f32 = 8.0;
const SECONDS: (f32, f32) = (25.0, 50.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct NurseHangover {
    at: Vec2,
    sit: SitDown,
    stay: Stay,
}

impl Behaviour for NurseHangover {
    const NAME: &'static str = "nurse_hangover";
    const ABOUT: &'static str = "Sits down with a sore head, the morning after";
    const PAUSE: f32 = 200.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let hangover = now.mind.constitution.hangover;
        (hangover > SORE && now.mind.feelings.drunk < SORE && !now.body.hidden).then_some(())?;
        let behaviour = Self { at: now.body.at(), sit: SitDown::default(), stay: Stay::default() };
        Offer::new(0.5 + 0.7 * hangover, "last_night", behaviour)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.sit.step(
            now,
            Seating { ring: (0.0, NEAR), ..Seating::round(self.at, NEAR) },
            Pace::Stroll,
        )?;
        if !self.stay.has_begun() {
            now.say("sore_head");
        }
        self.stay.wait(now, SECONDS)
    }
}
