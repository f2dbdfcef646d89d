//! Lies down in the grass on a dry night, and looks up.

use content::{Need, Pose};
use model::Pace;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome};
use crate::claims::Claim;
use crate::jobs::breaks;
use crate::situation::Situation;
use crate::steps::{GoTo, Stay};

const DAYLIGHT: std::ops::Range<f32> = 3.0..22.5;
/// How much of a thinker it takes.
const PONDERING: f32 = 0.55;
/// Metres to the spot.
const ASIDE: (f32, f32) = (8.0, 30.0);
const SECONDS: (f32, f32) = (50.0, 100.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct Stargaze {
    part: Claim,
    go: GoTo,
    lie: Stay,
}

impl Behaviour for Stargaze {
    const NAME: &'static str = "stargaze";
    const ABOUT: &'static str = "Thinkers lie down on a dry night and look at the stars";
    const EVERY: u32 = 16;
    const PAUSE: f32 = 2000.0;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_fine = !DAYLIGHT.contains(&now.hour()) && now.snapshot.weather.rain == 0.0;
        (is_fine && now.traits.ponders >= PONDERING && now.traits.age < 60.0).then_some(())?;
        breaks::lawn(now, ASIDE)?;
        let (part, (go, lie)) = (now.free_part(Self::NAME, 2)?, Default::default());
        Offer::new(0.3 + 0.6 * now.whim(Self::NAME).powi(3), "stars", Self { part, go, lie })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.go.step(now, 1.0, Pace::Stroll, |now| breaks::lawn(now, ASIDE))?;
        if !self.lie.has_begun() {
            now.say("stars");
        }
        self.lie.step(now, Pose::Lie, None, SECONDS)?;
        now.mind.needs.change(Need::Boredom, -0.4);
        now.mind.feelings.cheer(0.2);
        Ok(())
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(self.part)
    }
}
