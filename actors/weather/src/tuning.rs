//! `tuning/weather.json`.

use content::{Content, ContentError, Sky, between, require, span_between};
use serde::Deserialize;

use crate::conditions::Conditions;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// Degrees north.
    pub latitude: f32,
    /// The clock's hour when the sun stands highest.
    pub solar_noon: f32,
    /// Of the calendar's first Monday.
    pub first_day_of_year: f32,
    pub first_moon_phase: f32,
    /// The shortest and the longest spell.
    pub dry_hours: (f32, f32),
    pub shower_hours: (f32, f32),
    /// How slowly one spell gives way to the next.
    pub easing_hours: f32,
    /// The mean at the height of a storm, in real seconds.
    pub seconds_between_strokes: f32,
    pub skies: Skies,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skies {
    pub dry: Conditions,
    /// A file without it has such days dry.
    pub gusty: Option<Conditions>,
    pub shower: Conditions,
    pub storm: Conditions,
    pub fog: Conditions,
    pub snow: Conditions,
}

impl Skies {
    pub fn of(&self, sky: Sky) -> Conditions {
        match sky {
            Sky::Dry => self.dry,
            Sky::Gusty => self.gusty.unwrap_or(self.dry),
            Sky::Shower => self.shower,
            Sky::Storm => self.storm,
            Sky::Fog => self.fog,
            Sky::Snow => self.snow,
        }
    }
}

impl Tuning {
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        content.read("tuning/weather.json", |it: &Self| {
            between(it.latitude, "latitude", -89.0, 89.0)?;
            between(it.solar_noon, "solar_noon", 0.0, 24.0)?;
            between(it.first_day_of_year, "first_day_of_year", 0.0, 366.0)?;
            between(it.first_moon_phase, "first_moon_phase", 0.0, 1.0)?;
            span_between(it.dry_hours, "dry_hours", 0.01, 1000.0)?;
            span_between(it.shower_hours, "shower_hours", 0.01, 1000.0)?;
            between(it.easing_hours, "easing_hours", 0.001, 24.0)?;
            between(it.seconds_between_strokes, "seconds_between_strokes", 1.0, 3600.0)?;
            let Skies { dry, gusty, shower, storm, fog, snow } = &it.skies;
            let sound =
                [dry, shower, storm, fog, snow].into_iter().chain(gusty).all(Conditions::is_sound);
            require(sound, "skies", "hold shares from 0 to 1, and a wind from 0 to 60")
        })
    }
}
