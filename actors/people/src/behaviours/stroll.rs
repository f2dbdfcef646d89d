//! Wanders a little way and has a look round.

use content::Pose;
use model::{Pace, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Reason};
use crate::situation::Situation;
use crate::steps::{GoTo, Stay, spots};

/// In metres.
const RANGE: f32 = 16.0;
const LOOKING_SECONDS: (f32, f32) = (4.0, 16.0);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Stroll {
    go: GoTo,
    look: Stay,
}

impl Behaviour for Stroll {
    const NAME: &'static str = "stroll";
    const ABOUT: &'static str = "Wanders a little way and looks round";
    const COMMITMENT: f32 = 0.15;
    const FOR_GUESTS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let want = 0.05 + 0.13 * now.whim(Self::NAME);
        Some(Offer { want, reason: Reason::of("nothing_else"), behaviour: Self::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let guess = |now: &mut Situation| now.body.at() + now.luck.in_disc() * RANGE;
        self.go.step(now, 1.0, Pace::Stroll, |now| spots::outdoors(now, guess))?;
        self.look.step(now, Pose::Stand, None, LOOKING_SECONDS)
    }
}
