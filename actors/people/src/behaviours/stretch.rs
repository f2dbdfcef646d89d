//! Stretches their arms and their back, where they stand.

use content::Pose;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Reason};
use crate::jobs::breaks;
use crate::situation::Situation;
use crate::steps::Stay;

const SECONDS: (f32, f32) = (9.0, 16.0);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Stretch {
    stay: Stay,
}

impl Behaviour for Stretch {
    const NAME: &'static str = "stretch";
    const ABOUT: &'static str = "Stretches after work";
    const EVERY: u32 = 1;
    const PAUSE: f32 = breaks::PAUSE;
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        breaks::offer(now, now.traits.fitness, || now.is_on_a_break().then(Self::default))
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if !self.stay.has_begun() {
            breaks::muse(now, "break_stretch");
        }
        self.stay.step(now, Pose::Stretch, None, SECONDS)
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        Some(breaks::want(now))
    }
}
