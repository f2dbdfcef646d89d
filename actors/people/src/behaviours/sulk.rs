//! Goes off to sit alone, after a squabble or in low spirits.

use std::f32::consts::TAU;

use content::Pose;
use model::{Pace, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome};
use crate::notes;
use crate::situation::Situation;
use crate::steps::{GoTo, Stay, spots};

/// In metres.
const AWAY: (f32, f32) = (12.0, 20.0);
const SECONDS: (f32, f32) = (35.0, 70.0);
/// The nerves from which a squabble gets to them, and the spirits below which anything does.
const THIN_SKIN: f32 = 0.4;
const LOW: f32 = -0.5;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Sulk {
    go: GoTo,
    sit: Stay,
}

impl Behaviour for Sulk {
    const NAME: &'static str = "sulk";
    const ABOUT: &'static str =
        "The thin-skinned go off alone after a squabble, as anybody does when low";
    const COMMITMENT: f32 = 0.2;
    const PAUSE: f32 = 400.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_stung = now.traits.nerves > THIN_SKIN && now.noted(notes::SORE).is_some();
        let is_low = now.mind.feelings.spirits < LOW;
        ((is_stung || is_low) && now.snapshot.weather.rain == 0.0).then_some(())?;
        Offer::new(0.7, if is_stung { "cross" } else { "mood" }, Self::default())
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let guess = |now: &mut Situation| {
            now.body.at() + model::direction(now.luck.between(0.0, TAU)) * now.luck.within(AWAY)
        };
        self.go.step(now, 1.0, Pace::Walk, |now| spots::outdoors(now, guess))?;
        if !self.sit.has_begun() {
            now.say("sulking");
        }
        self.sit.step(now, Pose::SitOnGround, None, SECONDS)?;
        now.mind.feelings.cheer(0.2);
        Ok(())
    }
}
