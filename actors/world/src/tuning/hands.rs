//! `tuning/hands.json`.

use content::{Content, ContentError, between, span_between};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HandsTuning {
    /// The m/s of a light thing: tossed, and hurled.
    pub throw_speeds: (f32, f32),
    pub seconds_to_wind_up: f32,
    /// Of practice, which bring somebody two thirds of the way to mastery.
    pub seconds_to_learn: f32,
    /// By which a movement takes longer for somebody who is worn out.
    pub weary_share: f32,
    /// The share of their speed that somebody loses under all that they can lift.
    pub burden_slows: f32,
    /// The fatigue of a second under that. Half the weight brings a quarter.
    pub burden_tires: f32,
}

impl HandsTuning {
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        content.read("tuning/hands.json", |it: &Self| {
            span_between(it.throw_speeds, "throw_speeds", 0.5, 40.0)?;
            between(it.seconds_to_wind_up, "seconds_to_wind_up", 0.1, 10.0)?;
            between(it.seconds_to_learn, "seconds_to_learn", 1.0, 1e6)?;
            between(it.weary_share, "weary_share", 0.0, 5.0)?;
            between(it.burden_slows, "burden_slows", 0.0, 0.9)?;
            between(it.burden_tires, "burden_tires", 0.0, 1.0)
        })
    }
}
