//! A parameter that follows its goal smoothly, however that jumps.

use super::{Ramp, Rate};

/// From this close it goes all the way, so that a fade ends in true silence.
const ARRIVED: f32 = 1e-5;

#[derive(Clone, Copy)]
pub struct Eased {
    value: f32,
    remainder: f32,
}

impl Eased {
    /// Starts at zero, and covers two thirds of any way in about `seconds`.
    pub fn new(rate: Rate, seconds: f32) -> Self {
        Self { value: 0.0, remainder: rate.remainder(seconds) }
    }

    pub fn value(self) -> f32 {
        self.value
    }

    pub fn jump_to(&mut self, value: f32) {
        self.value = value;
    }

    /// Moves on by one block.
    pub fn towards(&mut self, goal: f32) -> Ramp {
        let from = self.value;
        let gap = (from - goal) * self.remainder;
        self.value = if gap.abs() < ARRIVED { goal } else { goal + gap };
        Ramp { from, to: self.value }
    }
}
