//! Ticks, which bodies move by, and the calendar's clock, which runs faster.

use content::Time;
use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 30;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tick(pub u32);

impl Tick {
    pub fn plus(self, ticks: u32) -> Self {
        Self(self.0.saturating_add(ticks))
    }

    pub fn plus_seconds(self, seconds: f32) -> Self {
        self.plus((seconds / TICK_SECONDS) as u32)
    }

    pub fn seconds_since(self, earlier: Self) -> f32 {
        self.0.saturating_sub(earlier.0) as f32 * TICK_SECONDS
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.0) / f64::from(TICKS_PER_SECOND)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    pub tick: Tick,
    pub time: Time,
    /// Game seconds in one second of ticks.
    pub ratio: f32,
}

impl Clock {
    pub fn advanced(self) -> Self {
        let time = Time(self.time.0 + f64::from(self.ratio) / f64::from(TICKS_PER_SECOND));
        Self { tick: self.tick.plus(1), time, ..self }
    }

    /// During a scene's lead-in, ticks go by but the calendar stands.
    pub fn is_held(self) -> bool {
        self.ratio == 0.0
    }

    /// The game hours that go by in one tick.
    pub fn hours_per_tick(self) -> f32 {
        self.ratio * TICK_SECONDS / 3600.0
    }
}
