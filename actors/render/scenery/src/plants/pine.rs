//! The Scots pine: a bare orange trunk with flat plates of needles near the top. A young one is
//! green down to just above the head.

use glam::{FloatExt, Vec3, vec3};

use super::crown::{Clump, Crown, Limb};
use super::{Size, by_detail, stem};
use crate::Sprite::{Needles, NeedlesThin};
use crate::luck::Luck;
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
/// The metres to which the lowest of those sweep up, and the most that is as a share of its height.
const HEADROOM: (f32, f32) = (2.9, 0.45);

pub(super) fn crown(luck: &Luck, Size { height, spread, .. }: Size, detail: Detail) -> Crown {
    let lean = vec3(luck.stray(0.04), 0.0, luck.stray(0.04)) * height;
    // The lowest is where `model::Growth` has it.
    let (lowest, fullness) =
        if height < YOUNG { (0.26, 1.6) } else { (0.5 + 0.18 * height.fract(), 1.0) };
    let foliage = Foliage { colour: luck.pick(&GREENS), ..NEEDLES }.flattened(0.55);
    let (stride, growth) = by_detail(detail, [(1, 1.0), (1, 1.0), (2, 1.35)]);
    let lift = ((HEADROOM.0 / height).min(HEADROOM.1) - lowest).max(0.0) / (0.98 - lowest);
    let plate = |(number, level): (usize, f32)| {
        let heading = direction(GOLDEN_ANGLE * number as f32 + luck.stray(30.0), 0.0);
        let reach = (height * (1.0 - level) / fullness).min(spread * luck.between(0.45, 1.0));
        let radius = growth * fullness * spread * luck.between(0.42, 0.68);
        let root = stem(height, lean, level - 0.06);
        let tip = stem(height, lean, level.lerp(0.98, lift)) + heading * reach;
        let twigs = Vec::from_iter((detail == Detail::Close).then(|| (vec![root, tip], 2.0)));
        let outward = 0.6 * heading + Vec3::Y * (4.0 * level - 3.2).max(-0.6);
        let clumps = vec![Clump { centre: tip, radius, outward }];
        Limb { gnarled: None, root, tip, wood: Vec::new(), twigs, clumps, foliage }
    };
    // Those that are left out use up their luck all the same.
    let plates: Vec<_> = steps(0.98, lowest, PLATES).enumerate().map(plate).collect();
    Crown { lean, limbs: plates.into_iter().step_by(stride).collect() }
}

pub(super) fn trunk(sketch: &mut Sketch, size: Size, lean: Vec3, detail: Detail) {
    let section =
        |level: f32| (stem(size.height, lean, level), size.girth * 1.05.lerp(0.25, level));
    let foot = (up(-0.3), 1.3 * size.girth);
    match detail {
        Detail::Close => {
            sketch.tube(&[foot, section(0.04), section(0.3)], OLD_BARK.inked(0.9));
            sketch.tube(&[0.3, 0.55, 0.8, 0.98].map(section), BARK.inked(0.6));
        }
        Detail::Middle => sketch.tube(&[foot, section(0.55), section(0.98)], BARK.toned(0.9)),
        _ => sketch.tube(&[foot, section(0.9)], BARK.toned(0.9)),
    }
}
