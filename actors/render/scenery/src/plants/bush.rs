//! Bushes, and what climbs a wall.

use glam::{Vec3, vec3};

use crate::Sprite::{Blossom, Ivy};
use crate::path::{GOLDEN_ANGLE, direction, steps, up};
use crate::sketch::{Detail, Foliage, Sketch};

pub const IVY: Foliage = Foliage::new(0x4c8844, &[Ivy], 0);
pub const ROSES: Foliage = Foliage::new(0x4f8a44, &[Blossom, Ivy], 0xf8607c);

pub fn draw(sketch: &mut Sketch, radius: f32, height: f32, foliage: Foliage, clumps: usize) {
    let size = (1.6 / (clumps as f32).sqrt()).min(0.9) * radius;
    let reach = vec3(radius - 0.8 * size, height - 1.3 * size, radius - 0.8 * size);
    for number in 0..clumps {
        let rise = 85.0 * (number as f32 / (clumps - 1) as f32).powi(2);
        let outward = direction(GOLDEN_ANGLE * number as f32 + sketch.luck.stray(20.0), rise);
        let centre = outward * reach + up(0.55 * size);
        sketch.clump(centre, size * sketch.luck.between(0.88, 1.15), foliage, outward);
    }
}

/// Climbs a wall that faces +z, thinning towards the top. From close by its clumps are small and
/// stand off the wall, so that they do not show through it when they turn to an eye indoors.
pub fn climber(sketch: &mut Sketch, foot: Vec3, width: f32, height: f32, foliage: Foliage) {
    for (detail, radius) in [(Detail::Close, 0.38), (Detail::Middle, 0.6)] {
        let count = (0.75 * width.max(1.4) * height / (radius * radius)) as usize;
        for level in steps(0.05, 1.0, count).map(|share| share.powf(1.3)) {
            let across = sketch.luck.between(-0.5, 0.5) * width * (1.1 - 0.7 * level);
            let centre = foot + vec3(across + 0.3 * (5.0 * level).sin(), level * height, 0.3);
            let radius = radius * sketch.luck.between(0.85, 1.15);
            sketch.detail(detail, |sketch| sketch.clump(centre, radius, foliage, up(0.2)));
        }
    }
}
