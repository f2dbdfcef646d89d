//! Four plane vectors at once, in the instructions that every x86-64 and 64-bit ARM has.

use std::ops::{Add, Mul, Sub};

use glam::Vec2;
use wide::f32x4;

/// In metres. It keeps a length of nothing from being divided by.
pub const LEAST_LENGTH: f32 = 1e-5;

#[derive(Clone, Copy, Default)]
pub struct Vectors {
    pub x: f32x4,
    pub y: f32x4,
}

impl Vectors {
    pub fn splat(vector: Vec2) -> Self {
        Self { x: vector.x.into(), y: vector.y.into() }
    }

    pub fn set(&mut self, lane: usize, vector: Vec2) {
        self.x.as_mut_array()[lane] = vector.x;
        self.y.as_mut_array()[lane] = vector.y;
    }

    pub fn dot(self, other: Self) -> f32x4 {
        self.x * other.x + self.y * other.y
    }

    /// Positive where `other` points to the left.
    pub fn perp_dot(self, other: Self) -> f32x4 {
        self.x * other.y - self.y * other.x
    }

    /// Never quite zero.
    pub fn length(self) -> f32x4 {
        (self.dot(self) + LEAST_LENGTH * LEAST_LENGTH).sqrt()
    }

    pub fn sum(self) -> Vec2 {
        Vec2::new(self.x.reduce_add(), self.y.reduce_add())
    }
}

impl Add for Vectors {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Vectors {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32x4> for Vectors {
    type Output = Self;

    fn mul(self, factors: f32x4) -> Self {
        Self { x: self.x * factors, y: self.y * factors }
    }
}

/// Zero in place of what is negative.
pub fn positive(values: f32x4) -> f32x4 {
    values.fast_max(f32x4::ZERO)
}

/// 1 at zero, falling evenly to nothing at `end`.
pub fn fading(values: f32x4, end: f32) -> f32x4 {
    positive(1.0 - values * end.recip())
}
