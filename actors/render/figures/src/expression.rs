//! What a face shows.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use crate::mix::{Mix, mix_numbers};

/// In the order in which `features.glsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Expression {
    /// From -1 to 1, like all but the next two.
    pub smile: f32,
    /// From 0, a closed mouth, to 1.
    pub gape: f32,
    /// From 0, shut, to 1, wide open.
    pub lids: f32,
    pub brow_lift: f32,
    /// Angry below 0.
    pub brow_worry: f32,
    /// Lifts one side.
    pub smirk: f32,
    /// To their left and up.
    pub gaze: Vec2,
}

impl Expression {
    pub const CALM: Self = Self::new(0.2, 0.0, 0.74, 0.0, 0.0);
    pub const PLEASED: Self = Self::new(0.7, 0.0, 0.7, 0.25, 0.0);
    pub const HAPPY: Self = Self::new(0.85, 0.38, 0.68, 0.3, 0.0);
    pub const LAUGHING: Self = Self::new(1.0, 0.85, 0.0, 0.5, 0.3);
    pub const BLISSFUL: Self = Self::new(0.6, 0.0, 0.0, 0.5, 0.35);
    pub const PROUD: Self = Self { smirk: 0.3, ..Self::new(0.55, 0.0, 0.58, 0.2, 0.0) };
    pub const DOUBTFUL: Self = Self { smirk: 0.9, ..Self::new(-0.15, 0.0, 0.58, 0.0, 0.0) };
    pub const TIRED: Self = Self::new(-0.25, 0.0, 0.4, -0.1, 0.5);
    pub const MISERABLE: Self = Self::new(-0.6, 0.0, 0.55, -0.2, 0.8);
    pub const WORRIED: Self = Self::new(-0.5, 0.12, 0.8, 0.3, 1.0);

    pub const fn new(smile: f32, gape: f32, lids: f32, brow_lift: f32, brow_worry: f32) -> Self {
        Self { smile, gape, lids, brow_lift, brow_worry, smirk: 0.0, gaze: Vec2::ZERO }
    }

    /// As it looks on somebody whose mood lies between -1, miserable, and 1, delighted.
    pub fn in_mood(self, mood: f32) -> Self {
        if mood < 0.0 {
            return self.mix(Self::MISERABLE, -mood);
        }
        Self { smile: self.smile.mix(1.0, 0.45 * mood), ..self }
    }
}

impl Mix for Expression {
    fn mix(self, other: Self, share: f32) -> Self {
        mix_numbers(self, other, share)
    }
}
