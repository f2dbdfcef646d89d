//! The light of the moment: palettes blended by the sun's height and the weather.

use glam::{Vec3, Vec3Swizzles};
use model::WeatherView;

use crate::palette::{Colour, Palette, Palettes};

/// The sun's height at which the moon takes over the shadows, in degrees like the four below.
const HANDOVER: f32 = -3.0;
/// Either side of the handover, shadows fade out and in over this much of the sun's height.
const HANDOVER_FADE: f32 = 3.5;
/// Within this much of it, the light swings round from the one to the other.
const HANDOVER_SWING: f32 = 0.8;
/// Lower lights would throw shadows longer than any map.
const LOWEST_SUN: f32 = 7.0;
const LOWEST_MOON: f32 = 24.0;
/// Between two colours.
const FAINTEST_SHADOW: f32 = 0.06;
/// The wind of a full storm, in m/s.
const STORM_WIND: f32 = 14.0;
/// Multiplies the sunlight that reaches in under a storm.
const STORM_LIGHT: Vec3 = Vec3::new(1.02, 0.9, 0.72);
const FLASH: Vec3 = Vec3::new(0.78, 0.86, 1.0);

#[derive(Clone, Copy, Debug)]
pub struct Mood {
    pub palette: Palette,
    pub weather: WeatherView,
    /// Towards whichever of sun and moon throws the shadows.
    pub light_direction: Vec3,
    /// The sun's height in degrees.
    pub sun_height: f32,
    /// How far the unbroken cloud has closed.
    pub ceiling: f32,
    /// 0 is calm, 1 a storm.
    pub wind: f32,
}

/// From 0 at `from` to 1 at `to`, eased at both.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

impl Mood {
    pub fn new(palettes: &Palettes, weather: &WeatherView) -> Self {
        let sun_height = weather.sun.y.clamp(-1.0, 1.0).asin().to_degrees();
        let (daylight, ceiling) = (ramp(-9.0, 9.0, sun_height), ramp(0.5, 0.95, weather.clouds));
        let clear = palettes.clear(sun_height, ramp(0.1, -0.1, weather.sun.x));
        let gloom = ramp(0.0, 0.7, weather.storm).max(0.6 * weather.rain);
        let mut palette = clear;
        for (colours, share) in
            [(palettes.overcast, ceiling), (palettes.storm, gloom), (palettes.fog, weather.fog)]
        {
            palette = palette.blended(&palettes.weather(colours, daylight), share);
        }
        // Until a storm's rain comes, the sun slants in under its clouds.
        let gleam = gloom * daylight * ramp(0.5, 0.0, weather.rain.max(weather.fog));
        palette.sun = Colour(palette.sun.0.lerp(STORM_LIGHT * clear.sun.0, gleam));
        palette.lamp_strength *= 1.0 - 0.9 * gleam;

        let contrast = ramp(0.0, HANDOVER_FADE, (sun_height - HANDOVER).abs());
        let no_shadows = 1.1 * palette.shade.0 + palette.shadow.0;
        palette.sun = Colour(no_shadows.lerp(palette.sun.0 * palette.sun_strength, contrast));
        let (sun, moon) = (raised(weather.sun, LOWEST_SUN), raised(weather.moon, LOWEST_MOON));
        let by_sun = ramp(-HANDOVER_SWING, HANDOVER_SWING, sun_height - HANDOVER);
        let light_direction = over_the_top(moon, sun, by_sun);
        let wind = (weather.wind.length() / STORM_WIND).min(1.3);
        Self { palette, weather: *weather, light_direction, sun_height, ceiling, wind }
    }

    /// In a town the lamps burn whatever the hour, and its rooms are warm with them.
    pub fn in_town(mut self, is_a_town: bool) -> Self {
        const ROOM: Vec3 = Vec3::new(0.46, 0.34, 0.4);
        if is_a_town {
            (self.palette.lamps_on, self.palette.room) = (1.0, Colour(ROOM));
        }
        self
    }

    /// The same, lit by a flash of lightning whose strength runs from 0 to 1.
    pub fn in_flash(mut self, strength: f32) -> Self {
        let Palette {
            sky_middle, cloud_light, cloud_middle, cloud_shade, sun, shade, haze, ..
        } = &mut self.palette;
        let shares = [0.4, 0.6, 0.3, 0.12, 0.3, 0.15, 0.15];
        let colours = [sky_middle, cloud_light, cloud_middle, cloud_shade, sun, shade, haze];
        for (Colour(colour), share) in colours.into_iter().zip(shares) {
            *colour = colour.lerp(FLASH, share * strength);
        }
        self
    }

    pub fn lamps_are_lit(&self) -> bool {
        self.palette.lamps_on > 0.0
    }

    /// What the light of every lamp in the open is multiplied by.
    pub fn lamplight(&self) -> f32 {
        self.palette.lamps_on * self.palette.lamp_strength
    }

    /// Whether the sun or the moon is enough brighter than the shade for a shadow to show.
    pub fn throws_shadows(&self) -> bool {
        let Palette { sun, shade, shadow, .. } = self.palette;
        sun.0.distance(1.1 * shade.0 + shadow.0) > FAINTEST_SHADOW
    }

    /// About the share of the land that lies in the shadows of separate clouds.
    pub fn cloud_shadows(&self) -> f32 {
        self.weather.clouds * (1.0 - self.ceiling)
    }
}

/// Part of the way between two directions above the horizon, which it never leaves.
fn over_the_top(from: Vec3, to: Vec3, share: f32) -> Vec3 {
    (from.lerp(to, share) + 3.0 * share * (1.0 - share) * Vec3::Y).normalize()
}

/// The direction with the same bearing that is at least so many degrees up.
fn raised(direction: Vec3, least: f32) -> Vec3 {
    let rise = direction.y.clamp(least.to_radians().sin(), 0.99);
    let level = direction.xz().normalize_or(glam::Vec2::Y) * (1.0 - rise * rise).sqrt();
    Vec3::new(level.x, rise, level.y)
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use content::Content;
    use proptest::prelude::*;

    use super::*;

    /// A summer's day, from midnight at 0 to midnight at 1.
    fn at(share: f32, weather: WeatherView, palettes: &Palettes) -> Mood {
        let (sin, cos) = (TAU * share).sin_cos();
        let sun = Vec3::new(0.94 * sin, 0.28 - 0.57 * cos, -0.2 - 0.75 * cos).normalize();
        Mood::new(palettes, &WeatherView { sun, moon: -sun, ..weather })
    }

    fn palettes() -> Palettes {
        Palettes::load(&Content::load(None).unwrap()).unwrap()
    }

    #[test]
    fn lamps_are_lit_at_night_and_in_a_storm_but_not_at_noon() {
        let (palettes, clear) = (palettes(), WeatherView::default());
        assert!(at(0.0, clear, &palettes).lamps_are_lit());
        assert!(!at(0.5, clear, &palettes).lamps_are_lit());
        assert!(at(0.5, WeatherView { storm: 1.0, ..clear }, &palettes).lamps_are_lit());
    }

    #[test]
    fn the_sun_gleams_under_a_storm_until_the_rain_comes() {
        let palettes = palettes();
        let sun = |rain| {
            let weather = WeatherView { clouds: 1.0, storm: 1.0, rain, ..WeatherView::default() };
            at(0.5, weather, &palettes).palette.sun.0
        };
        assert!(sun(0.0).x > sun(0.0).z && sun(1.0).x < sun(1.0).z);
    }

    fn assert_even_day(weather: WeatherView) {
        let palettes = palettes();
        let day = (0..=2880).map(|step| at(step as f32 / 2880.0, weather, &palettes));
        for pair in day.collect::<Vec<_>>().windows(2) {
            let (before, after) = (pair[0].palette, pair[1].palette);
            assert!(before.sun.0.distance(after.sun.0) < 0.03);
            assert!(before.sky_horizon.0.distance(after.sky_horizon.0) < 0.03);
            // Shadows may swing round only while they can hardly be seen.
            let swing = pair[0].light_direction.distance(pair[1].light_direction);
            assert!(swing < if pair[1].throws_shadows() { 0.05 } else { 0.3 });
            assert!(pair[1].light_direction.y > 0.1);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 16,
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_light_never_jumps(clouds in 0f32..1.0, storm in 0f32..1.0, fog in 0f32..1.0) {
            let (storm, fog) = (storm.powi(3), fog.powi(3));
            assert_even_day(WeatherView { clouds, storm, fog, ..WeatherView::default() });
        }
    }
}
