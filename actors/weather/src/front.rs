//! A thunderstorm with a timetable: first the clouds, then wind and far lightning, then the rain.

use content::Time;
use glam::FloatExt;
use serde::{Deserialize, Serialize};

use crate::conditions::Conditions;

/// When a measure begins to grow and when it is full, in hours before the storm breaks; and when
/// it begins to fade and when it is gone, in hours after the storm has passed.
struct Course([f32; 2], [f32; 2]);

const CLOUDS: Course = Course([2.0, 1.0], [-0.1, 0.9]);
const WIND: Course = Course([1.7, 0.1], [-0.8, 0.2]);
/// The last thunder comes half an hour before the all-clear.
const THUNDER: Course = Course([1.6, 0.6], [-0.9, -0.5]);
const RAIN: Course = Course([0.34, 0.0], [-0.7, 0.0]);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Front {
    pub breaks: Time,
    pub passes: Time,
}

impl Front {
    /// What the front makes of the weather that there would be without it.
    pub fn over(self, calm: Conditions, worst: Conditions, now: Time) -> Conditions {
        let (ahead, behind) = (self.breaks.hours_since(now), now.hours_since(self.passes));
        let share = |Course([grows, full], [fades, gone])| {
            let grown = f32::inverse_lerp(grows, full, ahead);
            grown.min(f32::inverse_lerp(gone, fades, behind)).clamp(0.0, 1.0)
        };
        Conditions {
            clouds: calm.clouds.lerp(worst.clouds, share(CLOUDS)),
            wind: calm.wind.lerp(worst.wind, share(WIND)),
            storm: calm.storm.lerp(worst.storm, share(THUNDER)),
            rain: calm.rain.lerp(worst.rain, share(RAIN)),
            ..calm
        }
    }
}
