//! Takes the weight off their feet, on whatever there is to sit on.

use content::Need;
use glam::Vec2;
use model::Pace;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Reason};
use crate::jobs::breaks;
use crate::situation::Situation;
use crate::steps::{Seating, SitDown, Stay};

/// Metres within which they look for a seat.
const NEARBY: f32 = 9.0;
const SECONDS: (f32, f32) = (30.0, 60.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct SitAWhile {
    from: Vec2,
    sit: SitDown,
    stay: Stay,
}

impl Behaviour for SitAWhile {
    const NAME: &'static str = "sit_a_while";
    const ABOUT: &'static str = "Sits down near by for a bit";
    const EVERY: u32 = 1;
    const PAUSE: f32 = breaks::PAUSE;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let fit = (1.0 - now.traits.energy + now.urgency(Need::Fatigue)).min(1.0);
        breaks::offer(now, fit, || {
            Some(Self { from: now.body.at(), sit: SitDown::default(), stay: Stay::default() })
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.sit.step(
            now,
            Seating { ring: (2.0, 4.0), ..Seating::round(self.from, NEARBY) },
            Pace::Stroll,
        )?;
        if !self.stay.has_begun() {
            breaks::muse(now, "break_sit");
        }
        self.stay.wait(now, SECONDS)
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        Some(breaks::want(now))
    }
}
