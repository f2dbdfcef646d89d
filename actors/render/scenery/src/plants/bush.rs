//! Bushes, and what climbs a wall.

use glam::{Vec3, vec3};

use super::crown::{Clump, Crown, Limb};
use crate::Sprite::{Blossom, Ivy};
use crate::luck::Luck;
use crate::path::{GOLDEN_ANGLE, direction, steps, up};
use crate::sketch::{Detail, Foliage, Sketch};

pub const IVY: Foliage = Foliage::new(0x4c8844, &[Ivy], 0);
pub const ROSES: Foliage = Foliage::new(0x4f8a44, &[Blossom, Ivy], 0xf8607c);

pub fn draw(sketch: &mut Sketch, radius: f32, height: f32, foliage: Foliage, clumps: usize) {
    let Crown { limbs, .. } = crown(&sketch.luck, radius, height, foliage, clumps);
    limbs.iter().for_each(|limb| limb.draw(sketch, super::broadleaf::BARK));
}

/// Each stem carries two of its clumps.
pub(super) fn crown(
    luck: &Luck,
    radius: f32,
    height: f32,
    foliage: Foliage,
    count: usize,
) -> Crown {
    let size = (1.6 / (count as f32).sqrt()).min(0.9) * radius;
    let reach = vec3(radius - 0.8 * size, height - 1.3 * size, radius - 0.8 * size);
    let clump = |number: usize| {
        let rise = 85.0 * (number as f32 / (count - 1) as f32).powi(2);
        let outward = direction(GOLDEN_ANGLE * number as f32 + luck.stray(20.0), rise);
        let centre = outward * reach + up(0.55 * size);
        Clump { centre, radius: size * luck.between(0.88, 1.15), outward }
    };
    let stem = |first: usize| {
        let clumps: Vec<_> = (first..count.min(first + 2)).map(clump).collect();
        let tip = clumps[0].centre;
        Limb {
            gnarled: None,
            root: Vec3::ZERO,
            tip,
            wood: Vec::new(),
            twigs: Vec::new(),
            clumps,
            foliage,
        }
    };
    Crown { lean: Vec3::ZERO, limbs: (0..count).step_by(2).map(stem).collect() }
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
