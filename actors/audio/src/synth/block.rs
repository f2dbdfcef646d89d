//! The short runs of samples that everything is made in. Parameters change between two of them.

use std::f32::consts::{FRAC_PI_4, SQRT_2};

/// Four successive samples.
pub type Quad = wide::f32x4;

pub const BLOCK_FRAMES: usize = 64;
const QUADS: usize = BLOCK_FRAMES / 4;

/// Samples in a second.
#[derive(Clone, Copy, Debug)]
pub struct Rate(pub f32);

impl Rate {
    pub fn block_seconds(self) -> f32 {
        BLOCK_FRAMES as f32 / self.0
    }

    /// What is left after one block of something that falls to 1/e in `seconds`.
    pub fn remainder(self, seconds: f32) -> f32 {
        (-self.block_seconds() / seconds).exp()
    }
}

/// A gain over one block. It moves in a line, since a step would click.
#[derive(Clone, Copy, Debug)]
pub struct Ramp {
    pub from: f32,
    pub to: f32,
}

impl Ramp {
    pub fn steady(gain: f32) -> Self {
        Self { from: gain, to: gain }
    }

    pub fn is_silent(self) -> bool {
        self.from == 0.0 && self.to == 0.0
    }

    pub fn times(self, gain: f32) -> Self {
        Self { from: self.from * gain, to: self.to * gain }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Block(pub [Quad; QUADS]);

impl Block {
    pub fn samples(&self) -> &[f32] {
        bytemuck::cast_slice(&self.0)
    }

    pub fn add(&mut self, other: &Self, gain: Ramp) {
        let slope = (gain.to - gain.from) / BLOCK_FRAMES as f32;
        let mut gains = Quad::from_array([1.0, 2.0, 3.0, 4.0]) * slope + gain.from;
        for (sum, quad) in self.0.iter_mut().zip(&other.0) {
            *sum += *quad * gains;
            gains += Quad::splat(4.0 * slope);
        }
    }

    fn peak(&self) -> f32 {
        let peaks = self.0.iter().fold(Quad::ZERO, |peaks, quad| peaks.fast_max(quad.abs()));
        peaks.to_array().into_iter().fold(0.0, f32::max)
    }
}

/// Left and right.
#[derive(Clone, Copy, Default)]
pub struct Stereo(pub [Block; 2]);

impl Stereo {
    /// The gains of the two sides for a pan from -1 to 1. Both are 1 in the middle, and their power
    /// is the same everywhere.
    pub fn sides(pan: f32) -> [f32; 2] {
        let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
        [left * SQRT_2, right * SQRT_2]
    }

    pub fn add(&mut self, other: &Self, gain: Ramp) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, side)| sum.add(side, gain));
    }

    pub fn add_mono(&mut self, block: &Block, gains: [Ramp; 2]) {
        self.0.iter_mut().zip(gains).for_each(|(sum, gain)| sum.add(block, gain));
    }

    pub fn peak(&self) -> f32 {
        self.0[0].peak().max(self.0[1].peak())
    }

    pub fn frames(&self) -> impl ExactSizeIterator<Item = [f32; 2]> {
        let [left, right] = &self.0;
        left.samples().iter().zip(right.samples()).map(|(left, right)| [*left, *right])
    }
}
