//! The Scots pine: a bare orange trunk with flat plates of needles near the top. A young one is
//! green down to the knee.

use glam::{FloatExt, Vec3, vec3};

use super::{Size, by_detail};
use crate::Sprite::{Needles, NeedlesThin};
use crate::paint::Paint;
use crate::path::{GOLDEN_ANGLE, direction, steps, up};
use crate::sketch::{Detail, Foliage, Sketch};

pub(super) const BARK: Paint = Paint::bark(0xdc8452);
pub(super) const OLD_BARK: Paint = Paint::bark(0xa87058);
const GREENS: [u32; 3] = [0x3f7854, 0x47805a, 0x3a7058];
pub(super) const NEEDLES: Foliage = Foliage::new(GREENS[0], &[Needles, Needles, NeedlesThin], 0);
const PLATES: usize = 12;
/// Metres up to which it keeps its lower branches.
const YOUNG: f32 = 10.0;

pub(super) fn draw(sketch: &mut Sketch, size: Size, detail: Detail) {
    let Size { height, spread, girth } = size;
    let top = vec3(sketch.luck.stray(0.04), 1.0, sketch.luck.stray(0.04)) * height;
    let stem = |level: f32| top * vec3(level * level, level, level.powi(3));
    let (lowest, fullness) =
        if height < YOUNG { (0.26, 1.6) } else { (sketch.luck.between(0.5, 0.68), 1.0) };
    let needles = Foliage { colour: sketch.luck.pick(&GREENS), ..NEEDLES };
    let plate = |(number, level): (usize, f32)| {
        let outward = direction(GOLDEN_ANGLE * number as f32 + sketch.luck.stray(30.0), 0.0);
        let reach =
            (height * (1.0 - level) / fullness).min(spread * sketch.luck.between(0.45, 1.0));
        (level, outward, reach, fullness * spread * sketch.luck.between(0.42, 0.68))
    };
    let plates: Vec<_> = steps(0.98, lowest, PLATES).enumerate().map(plate).collect();

    let section = |level: f32| (stem(level), girth * 1.05.lerp(0.25, level));
    let foot = (up(-0.3), 1.3 * girth);
    match detail {
        Detail::Close => {
            sketch.tube(&[foot, section(0.04), section(0.3)], OLD_BARK.inked(0.9));
            sketch.tube(&[0.3, 0.55, 0.8, 0.98].map(section), BARK.inked(0.6));
        }
        Detail::Middle => sketch.tube(&[foot, section(0.55), section(0.98)], BARK.toned(0.9)),
        _ => sketch.tube(&[foot, section(0.9)], BARK.toned(0.9)),
    }
    let (stride, growth) = by_detail(detail, [(1, 1.0), (1, 1.0), (2, 1.35)]);
    for (level, outward, reach, radius) in plates.into_iter().step_by(stride) {
        let centre = stem(level) + outward * reach;
        if detail == Detail::Close {
            sketch.line(&[stem(level - 0.06), centre], 2.0);
        }
        let crown = 0.6 * outward + Vec3::Y * (4.0 * level - 3.2).max(-0.6);
        sketch.clump(centre, radius * growth, needles.flattened(0.55), crown);
    }
}
