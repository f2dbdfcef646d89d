//! The cloth of every tent: its dyes, and how it is sewn and inked.

use glam::Vec3;

use crate::paint::{Body, Paint};
use crate::path::steps;
use crate::sketch::{Grid, Sketch};

pub const COLOURS: [u32; 10] = [
    0xe0a04c, 0xe0585a, 0xf2d060, 0xe87890, 0x6a88d8, 0x58b0a0, 0x8cb858, 0xf0e0c0, 0xe8803c,
    0xf0e0c0,
];

/// Sews a skin from strips, lowest first: each has the share of the way up at which it ends, its
/// rows of points and its paint. `skin` is given the shares of the way across and up.
pub fn sew(
    sketch: &mut Sketch,
    columns: usize,
    strips: &[(f32, usize, Paint)],
    skin: impl Fn(f32, f32) -> Vec3,
) {
    let mut low = 0.0;
    for &(high, rows, paint) in strips {
        let strip =
            Grid::new(columns, rows, |across, rise| skin(across, low + (high - low) * rise));
        sketch.surface(&strip, paint.with(Body::Canvas(0.4 * (high - low).min(0.35))));
        low = high;
    }
}

/// Inks a curve, which is given the share of the way along it.
pub fn seam(sketch: &mut Sketch, points: usize, weight: f32, curve: impl Fn(f32) -> Vec3) {
    sketch.line(&steps(0.0, 1.0, points).map(curve).collect::<Vec<_>>(), weight);
}
