//! The measures of the weather at one moment.

use glam::{FloatExt, Vec2};
use serde::{Deserialize, Serialize};

/// The strongest gust adds this share to the mean wind.
const GUSTINESS: f32 = 0.55;
/// Radians by which gusts swing the wind.
const VEERING: f32 = 0.18;

/// Shares from 0 to 1, but for the wind.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Conditions {
    pub clouds: f32,
    pub rain: f32,
    pub snow: f32,
    pub fog: f32,
    pub storm: f32,
    /// The mean, in m/s.
    pub wind: f32,
}

impl Conditions {
    pub fn towards(self, other: Self, share: f32) -> Self {
        // Rain waits for its clouds.
        let overcast = self.clouds >= other.clouds - 0.1;
        let ease =
            |from: f32, to: f32| if (to - from).abs() < 1e-3 { to } else { from.lerp(to, share) };
        Self {
            clouds: ease(self.clouds, other.clouds),
            rain: ease(self.rain, if overcast { other.rain } else { self.rain.min(other.rain) }),
            snow: ease(self.snow, other.snow),
            fog: ease(self.fog, other.fog),
            storm: ease(self.storm, other.storm),
            wind: ease(self.wind, other.wind),
        }
    }

    /// The wind with its gusts: slow waves that never line up the same way twice.
    pub fn gusting(self, yaw: f32, seconds: f64) -> Vec2 {
        let wave = |rate: f64| (seconds * rate).sin() as f32;
        let gust = (0.5 * wave(0.45) + 0.35 * wave(0.173) + 0.15 * wave(1.31)).max(-0.5);
        model::direction(yaw + VEERING * wave(0.29)) * self.wind * (1.0 + GUSTINESS * gust)
    }

    pub fn is_sound(&self) -> bool {
        let shares = [self.clouds, self.rain, self.snow, self.fog, self.storm, self.wind / 60.0];
        shares.iter().all(|share| (0.0..=1.0).contains(share))
    }
}
