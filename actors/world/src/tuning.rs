//! `tuning/bodies.json`.

use content::{Content, ContentError, between};
use model::{Gait, Pace};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// In m/s, like the two below.
    player_walk: f32,
    player_jog: f32,
    pub player_jump: f32,
    /// Times a person's own walking speed, like the one below.
    stroll: f32,
    hurry: f32,
    /// Game hours that the ground takes in the hardest rain, and after it.
    pub hours_to_soak: f32,
    pub hours_to_dry: f32,
}

impl Tuning {
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        content.read("tuning/bodies.json", |it: &Self| {
            between(it.player_walk, "player_walk", 0.1, 12.0)?;
            between(it.player_jog, "player_jog", 0.1, 12.0)?;
            between(it.player_jump, "player_jump", 0.0, 12.0)?;
            between(it.stroll, "stroll", 0.2, 2.0)?;
            between(it.hurry, "hurry", 0.2, 2.0)?;
            between(it.hours_to_soak, "hours_to_soak", 0.01, 1000.0)?;
            between(it.hours_to_dry, "hours_to_dry", 0.01, 1000.0)
        })
    }

    pub fn player_speed(&self, gait: Gait) -> f32 {
        match gait {
            Gait::Walk => self.player_walk,
            Gait::Jog => self.player_jog,
        }
    }

    pub fn haste(&self, pace: Pace) -> f32 {
        match pace {
            Pace::Stroll => self.stroll,
            Pace::Walk => 1.0,
            Pace::Hurry => self.hurry,
        }
    }
}
