//! Blending, and the curves that motion is eased by.

use std::f32::consts::TAU;

use bytemuck::Pod;

/// What can pass smoothly into another of its kind.
pub trait Mix: Copy {
    /// This at a `share` of 0, and `other` at 1.
    fn mix(self, other: Self, share: f32) -> Self;
}

impl Mix for f32 {
    fn mix(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl<T: Mix> Mix for [T; 2] {
    fn mix(self, other: Self, share: f32) -> Self {
        [0, 1].map(|side| self[side].mix(other[side], share))
    }
}

/// Blends a record that holds nothing but `f32`s, number by number.
pub fn mix_numbers<T: Pod>(mut from: T, to: T, share: f32) -> T {
    let numbers: &mut [f32] = bytemuck::cast_slice_mut(std::slice::from_mut(&mut from));
    for (number, target) in numbers.iter_mut().zip(bytemuck::cast_slice(&[to])) {
        *number = number.mix(*target, share);
    }
    from
}

/// 0 up to `from`, 1 from `to` on, and an S between them.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// An S without a jolt at either end, where a leg is at its straightest and a knee would snap.
pub fn gently(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share.powi(3) * (10.0 + share * (6.0 * share - 15.0))
}

/// 0 at shares of 0 and 1, and 1 half-way.
pub fn arch(share: f32) -> f32 {
    4.0 * share * (1.0 - share)
}

/// The greater of two numbers, with the corner rounded off where they are within `width`.
pub fn soft_max(one: f32, other: f32, width: f32) -> f32 {
    let nearness = (width - (one - other).abs()).max(0.0);
    one.max(other) + nearness * nearness / (4.0 * width)
}

/// A cosine whose period is 1.
pub fn wave(turns: f32) -> f32 {
    (TAU * turns).cos()
}
