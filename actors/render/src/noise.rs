//! Smooth repeating noise, for the maps that are painted on the CPU.

use glam::{FloatExt, UVec2, Vec2};

pub struct Noise {
    cells: UVec2,
    lattice: Vec<f32>,
}

impl Noise {
    /// It repeats after so many cells each way.
    pub fn new(cells: [u32; 2], seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let lattice = (0..cells[0] * cells[1]).map(|_| random.f32() - 0.5).collect();
        Self { cells: cells.into(), lattice }
    }

    /// From -0.5 to 0.5. The unit square holds one repeat.
    pub fn at(&self, point: Vec2) -> f32 {
        // Far from zero, truncating is flooring, and much cheaper.
        let shifted = point + 64.0;
        let scaled = (shifted - shifted.as_ivec2().as_vec2()) * self.cells.as_vec2();
        let low = scaled.as_ivec2().as_uvec2().min(self.cells - 1);
        let high = UVec2::select((low + 1).cmpeq(self.cells), UVec2::ZERO, low + 1);
        let share = scaled - low.as_vec2();
        let share = share * share * (3.0 - 2.0 * share);
        let value = |x: u32, y: u32| self.lattice[(y * self.cells.x + x) as usize];
        let row = |y| value(low.x, y).lerp(value(high.x, y), share.x);
        row(low.y).lerp(row(high.y), share.y)
    }

    /// Ever finer and fainter layers, mostly within ±0.5. Each is shifted, which hides
    /// the lattice.
    pub fn layered(&self, point: Vec2, layers: u8) -> f32 {
        let (mut point, mut weight, mut sum) = (point, 0.8, 0.0);
        for _ in 0..layers {
            sum += weight * self.at(point);
            (point, weight) = (2.0 * point + Vec2::new(0.371, 0.613), 0.5 * weight);
        }
        sum
    }
}

/// Fields from 0 to 1 as a texel.
pub fn texel(fields: [f32; 4]) -> [u8; 4] {
    fields.map(|field| (field * 255.0 + 0.5) as u8)
}
