//! Where sun and moon stand.

use std::f32::consts::TAU;

use content::Time;
use glam::Vec3;

use crate::tuning::Tuning;

const AXIAL_TILT: f32 = 23.44_f32.to_radians();
const SPRING_EQUINOX: f32 = 80.0;
const DAYS_IN_YEAR: f32 = 365.25;
const DAYS_IN_MOON: f32 = 29.53;

pub struct Heavens {
    pub sun: Vec3,
    pub moon: Vec3,
    pub moon_phase: f32,
}

pub fn at(time: Time, tuning: &Tuning) -> Heavens {
    let days = time.hours_since(Time::default()) / 24.0;
    let season = TAU * (tuning.first_day_of_year + days - SPRING_EQUINOX) / DAYS_IN_YEAR;
    let hour_angle = TAU * (time.hour() - tuning.solar_noon) / 24.0;
    let moon_phase = (tuning.first_moon_phase + days / DAYS_IN_MOON).fract();
    // The moon runs along the sun's path, ahead of it by its phase.
    let lead = TAU * moon_phase;
    let latitude = tuning.latitude.to_radians();
    Heavens {
        sun: towards(AXIAL_TILT * season.sin(), hour_angle, latitude),
        moon: towards(AXIAL_TILT * (season + lead).sin(), hour_angle - lead, latitude),
        moon_phase,
    }
}

/// x is east, y up and z south.
fn towards(declination: f32, hour_angle: f32, latitude: f32) -> Vec3 {
    let (to_pole, in_equator) = declination.sin_cos();
    let (west, meridian) = (in_equator * hour_angle.sin(), in_equator * hour_angle.cos());
    let (sin, cos) = latitude.sin_cos();
    Vec3::new(-west, meridian * cos + to_pole * sin, meridian * sin - to_pole * cos)
}

#[cfg(test)]
mod tests {
    use content::Content;

    use super::*;

    #[test]
    fn the_july_sun_rises_in_the_north_east_and_sets_after_nine() {
        let tuning = Tuning::load(&Content::load(None).unwrap()).unwrap();
        let sun = |hour| at(Time::default().at_hour(hour), &tuning).sun;
        assert!(sun(4.8).y < 0.0 && sun(5.5).y > 0.0);
        assert!(sun(5.5).x > 0.0 && sun(5.5).z < 0.0);
        assert!((sun(13.15).y.asin().to_degrees() - 58.0).abs() < 1.0 && sun(13.15).z > 0.0);
        assert!(sun(21.0).y > 0.0 && sun(21.5).y < 0.0 && sun(21.0).x < 0.0);
    }
}
