//! `tuning/fire.json`.

use content::{Content, ContentError, between};
use serde::Deserialize;

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FireTuning {
    /// Of a piece of one kilo in still, dry air. One of four kilos lasts twice as long.
    pub seconds_to_burn: f32,
    /// The kilos that make flames as high as a person.
    pub kilos_of_a_good_fire: f32,
    /// How many times as fast it burns down in the hardest rain, and in a wind of 15 m/s.
    pub haste_in_rain: f32,
    pub haste_in_wind: f32,
    pub seconds_of_embers: f32,
    /// Of fuel that is wet through, in a cold fireplace.
    pub seconds_to_dry: f32,
    /// On the grill over a good fire. Food is burnt after twice as long.
    pub seconds_to_cook: f32,
    /// After which somebody who does nothing about it goes out by themselves.
    pub seconds_ablaze: f32,
    pub litres_for_a_person: f32,
}

impl FireTuning {
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        content.read("tuning/fire.json", |it: &Self| {
            between(it.seconds_to_burn, "seconds_to_burn", 1.0, 1e5)?;
            between(it.kilos_of_a_good_fire, "kilos_of_a_good_fire", 1.0, 100.0)?;
            between(it.haste_in_rain, "haste_in_rain", 1.0, 20.0)?;
            between(it.haste_in_wind, "haste_in_wind", 1.0, 20.0)?;
            between(it.seconds_of_embers, "seconds_of_embers", 1.0, 1e5)?;
            between(it.seconds_to_dry, "seconds_to_dry", 1.0, 1e5)?;
            between(it.seconds_to_cook, "seconds_to_cook", 1.0, 1e3)?;
            between(it.seconds_ablaze, "seconds_ablaze", 1.0, 1e3)?;
            between(it.litres_for_a_person, "litres_for_a_person", 0.01, 100.0)
        })
    }
}
