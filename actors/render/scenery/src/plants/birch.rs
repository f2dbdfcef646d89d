//! The birch: a white stem, scarred with black, in a narrow crown of hanging sprays.

use std::f32::consts::PI;

use glam::{FloatExt, Vec3, vec3};

use super::{Size, by_detail};
use crate::Sprite::{LeavesLoose, LeavesRound};
use crate::paint::{IRON, Paint};
use crate::path::{GOLDEN_ANGLE, direction, steps, up};
use crate::sketch::{Detail, Foliage, Grid, Sketch};

pub(super) const BARK: Paint = Paint::plaster(0xf4ecdc);
pub(super) const SPRAYS: Foliage =
    Foliage::new(0x8cb040, &[LeavesLoose, LeavesLoose, LeavesRound], 0).flattened(1.2);
/// The share of its height at which the crown begins.
const CROWN: f32 = 0.36;

pub(super) fn draw(sketch: &mut Sketch, size: Size, detail: Detail) {
    let Size { height, spread, girth } = size;
    let lean = vec3(sketch.luck.stray(0.06), 0.0, sketch.luck.stray(0.06)) * height;
    let stem = |level: f32| up(level * height) + lean * level * level;
    let section = |level: f32| (stem(level), girth * 1.05.lerp(0.12, level));
    let spine: Vec<_> = steps(-0.02, 0.92, by_detail(detail, [6, 3, 2])).map(section).collect();
    sketch.tube(&spine, BARK.inked(by_detail(detail, [0.8, 0.0, 0.0])));

    let count = by_detail(detail, [30, 14, 6]);
    for (number, share) in steps(0.04, 0.96, count).enumerate() {
        let level = CROWN.lerp(0.97, share);
        let outward = direction(GOLDEN_ANGLE * number as f32, 0.0);
        let reach = 0.7 * spread * (PI * share.powf(0.7)).sin() * sketch.luck.between(0.6, 1.1);
        let centre = stem(level) + outward * reach;
        let radius = 1.75 * spread / (count as f32).sqrt() * sketch.luck.between(0.8, 1.15);
        sketch.clump(centre, radius, SPRAYS, 0.7 * outward + Vec3::Y * (1.6 * share - 0.6));
        if detail == Detail::Close && number % 2 == 0 {
            sketch.line(&[stem(level - 0.1), centre], 1.1);
        }
        if detail == Detail::Close && number % 3 != 0 {
            scar(sketch, section(0.4 * share * share), outward);
        }
    }
}

/// A lens of black bark that wraps a third of the way round the stem.
fn scar(sketch: &mut Sketch, (centre, radius): (Vec3, f32), outward: Vec3) {
    let (across, gape) = (Vec3::Y.cross(outward), sketch.luck.between(0.12, 0.45) * radius);
    let lens = Grid::new(4, 2, |along, rise| {
        let (sin, cos) = (2.2 * (along - 0.5)).sin_cos();
        let height = (2.0 * rise - 1.0) * gape * (PI * along).sin();
        centre + (outward * cos + across * sin) * radius * 1.12 + up(height)
    });
    sketch.surface(&lens, IRON);
}
