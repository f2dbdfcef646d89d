//! The birch: a white stem, scarred with black, in a narrow crown of hanging sprays.

use std::f32::consts::PI;

use glam::{FloatExt, Vec3, vec3};

use super::crown::{Clump, Crown, Limb};
use super::{Size, by_detail, stem};
use crate::Sprite::{LeavesLoose, LeavesRound};
use crate::luck::Luck;
use crate::paint::{IRON, Paint};
use crate::path::{GOLDEN_ANGLE, direction, steps, up};
use crate::sketch::{Detail, Foliage, Grid, Sketch};

pub(super) const BARK: Paint = Paint::plaster(0xf4ecdc);
pub(super) const SPRAYS: Foliage =
    Foliage::new(0x8cb040, &[LeavesLoose, LeavesLoose, LeavesRound], 0).flattened(1.2);
/// The share of its height at which the crown begins.
const CROWN: f32 = 0.36;
const SCARS: usize = 20;

pub(super) fn crown(luck: &Luck, Size { height, spread, .. }: Size, detail: Detail) -> Crown {
    let lean = vec3(luck.stray(0.06), 0.0, luck.stray(0.06)) * height;
    // The degrees by which each of a limb's clumps hangs aside of it.
    let (limbs, sprays) = by_detail(detail, [(15, &[-35.0, 35.0][..]), (14, &[0.0]), (6, &[0.0])]);
    let count = (limbs * sprays.len()) as f32;
    let limb = |(number, share): (usize, f32)| {
        let clump = |aside: &f32| {
            let share = share + aside * 0.0005;
            let heading = direction(GOLDEN_ANGLE * number as f32 + aside, 0.0);
            let reach = 0.7 * spread * (PI * share.powf(0.7)).sin() * luck.between(0.6, 1.1);
            Clump {
                centre: stem(height, lean, CROWN.lerp(0.97, share)) + heading * reach,
                radius: 1.75 * spread / count.sqrt() * luck.between(0.8, 1.15),
                outward: 0.7 * heading + Vec3::Y * (1.6 * share - 0.6),
            }
        };
        let clumps: Vec<_> = sprays.iter().map(clump).collect();
        let (root, tip) = (stem(height, lean, 0.28.lerp(0.85, share)), clumps[0].centre);
        let twigs = Vec::from_iter((detail == Detail::Close).then(|| (vec![root, tip], 1.1)));
        Limb { gnarled: None, root, tip, wood: Vec::new(), twigs, clumps, foliage: SPRAYS }
    };
    Crown { lean, limbs: steps(0.04, 0.96, limbs).enumerate().map(limb).collect() }
}

pub(super) fn trunk(sketch: &mut Sketch, size: Size, lean: Vec3, detail: Detail) {
    let section =
        |level: f32| (stem(size.height, lean, level), size.girth * 1.05.lerp(0.12, level));
    let spine: Vec<_> = steps(-0.02, 0.92, by_detail(detail, [6, 3, 2])).map(section).collect();
    sketch.tube(&spine, BARK.inked(by_detail(detail, [0.8, 0.0, 0.0])));
    if detail == Detail::Close {
        for (number, share) in steps(0.07, 0.96, SCARS).enumerate() {
            let outward = direction(GOLDEN_ANGLE * number as f32, 0.0);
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
