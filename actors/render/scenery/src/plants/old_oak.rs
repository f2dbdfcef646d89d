//! The big old tree: a dark, leaning trunk with a hollow, bleached antlers where its crown has died
//! back, and a top that has snapped off.

use std::ops::Range;

use content::site::Plant;
use glam::{FloatExt, Vec3, Vec3Swizzles, vec3};
use space::OLD_LEAN;

use super::crown::{Clump, Crown, Gnarled, Limb};
use super::{Size, stem};
use crate::Sprite::{Ivy, LeavesLoose, LeavesRound, LeavesWide};
use crate::luck::Luck;
use crate::paint::Paint;
use crate::path::{GOLDEN_ANGLE, direction, steps, up};
use crate::sketch::{Detail, Foliage, Sketch};

pub(super) const BARK: Paint = Paint::bark(0x6c5654);
pub(super) const LEAVES: Foliage =
    Foliage::new(0x4c7440, &[LeavesRound, LeavesLoose, LeavesWide], 0);
const WITHERED: Foliage = Foliage::new(0xa87038, &[LeavesLoose], 0);
const IVY: Foliage = Foliage::new(0x2f5c48, &[Ivy], 0);
const BLEACHED: Paint = Paint::bark(0xb8aca8);
const HOLLOW: Paint = Paint::cloth(0x1c1424);
const FUNGUS: Paint = Paint::plaster(0xf0b858);
/// As `model::Growth` and `model::Bough` have them: the shares of its height up to which it has a
/// stem and between which that has limbs, its girth at either end, and which limbs are dead.
const STEM: f32 = 0.82;
const ROOTS: (f32, f32) = (0.22, 0.78);
const GIRTHS: (f32, f32) = (1.05, 0.42);
const DEAD: [bool; 12] =
    [true, false, true, false, false, false, false, true, false, true, true, true];

/// It changes course at each of its knots, and bends up towards its end.
fn crooked(luck: &Luck, from: Vec3, reach: Vec3, radius: f32) -> Vec<(Vec3, f32)> {
    let knot = |share: f32| {
        let rise = up(0.22 * reach.length() * (share * share - share));
        let stray = luck.scatter(0.055 * reach.length()) * f32::from(share > 0.0);
        (from + reach * share + rise + stray, radius * (1.0 - 0.9 * share.powf(0.8)))
    };
    steps(0.0, 1.0, 6).map(knot).collect()
}

pub(super) fn crown(luck: &Luck, Size { height, spread, girth }: Size, detail: Detail) -> Crown {
    let lean = (OLD_LEAN * height).extend(0.0).xzy();
    let limb = |(number, share): (usize, f32)| {
        let (is_dead, root) = (DEAD[number], stem(height, lean, ROOTS.0.lerp(ROOTS.1, share)));
        let bearing = GOLDEN_ANGLE * number as f32 + luck.stray(8.0);
        let heading = direction(bearing, 12.0.lerp(58.0, share) + luck.stray(6.0));
        let length = spread * 1.0.lerp(0.72, share) * luck.between(0.85, 1.1);
        let wood = crooked(luck, root, heading * length, girth * 0.55.lerp(0.34, share));
        let fork = |(knot, side): (usize, f32)| {
            let way =
                direction(bearing + side * luck.between(35.0, 70.0), luck.between(15.0, 70.0));
            crooked(luck, wood[knot].0, way * length * luck.between(0.28, 0.45), 0.7 * wood[knot].1)
        };
        let forks = [(2, 1.0), (3, -1.0), (4, 0.7)].map(fork).to_vec();
        let (tip, ends) = (wood[5].0, forks.iter().chain([&wood]));
        let twig = |&(knot, _): &(Vec3, f32)| {
            let way = (heading + up(0.6) + luck.scatter(0.7)).normalize_or_zero();
            (vec![knot, knot + 0.5 * way + luck.scatter(0.12), knot + 1.1 * way], 1.0)
        };
        let twigs = Vec::from_iter(ends.clone().flat_map(|it| &it[3..]).map(twig));
        let clump = |&(knot, _): &(Vec3, f32)| Clump {
            centre: knot + luck.scatter(0.4) + up(0.3),
            radius: spread * luck.between(0.12, 0.19),
            outward: (heading + up(0.3)).normalize(),
        };
        let clumps = Vec::from_iter(ends.flat_map(|it| &it[4..]).map(clump));
        let is_withered = number % 5 == 1;
        let kept = if is_dead { 0 } else { clumps.len() - 3 * usize::from(is_withered) };
        let bark = if is_dead { BLEACHED } else { BARK }.inked(0.7);
        Limb {
            root,
            tip,
            twigs: twigs.into_iter().filter(|_| detail != Detail::Far).collect(),
            clumps: clumps.into_iter().take(kept).collect(),
            foliage: if is_withered { WITHERED } else { LEAVES },
            gnarled: Some(Gnarled { bark, forks }),
            wood,
        }
    };
    Crown { lean, limbs: steps(0.0, 1.0, DEAD.len()).enumerate().map(limb).collect() }
}

/// The middle of the stem at a height, and its radius there.
fn section(size: Size, lean: Vec3, height: f32) -> (Vec3, f32) {
    let share = height / (STEM * size.height);
    (stem(size.height, lean, height / size.height), size.girth * GIRTHS.0.lerp(GIRTHS.1, share))
}

pub(super) fn trunk(sketch: &mut Sketch, size: Size, lean: Vec3) {
    let spine = steps(-0.3, STEM * size.height, 8).map(|height| section(size, lean, height));
    sketch.tube(&Vec::from_iter(spine), BARK.inked(1.3));
    scarred(sketch, size, lean, 0.0..size.height);
}

/// What its age has left on the stem between two heights, measured from its foot.
pub fn scars(sketch: &mut Sketch, tree: &Plant, lean: Vec3, heights: Range<f32>) {
    scarred(sketch, Size::of(tree), lean, heights);
}

fn scarred(sketch: &mut Sketch, size: Size, lean: Vec3, heights: Range<f32>) {
    let (girth, top) = (size.girth, STEM * size.height);
    let on_bark = |height: f32, bearing: f32, out: f32| {
        let (middle, radius) = section(size, lean, height);
        middle + direction(bearing, 0.0) * radius * out
    };
    let has = |height: f32| heights.contains(&height);
    for number in (0..7_u8).filter(|_| has(0.05)) {
        let (bearing, reach) = (53.0 * f32::from(number), 2.1 + 0.5 * f32::from(number % 3));
        let root = [(0.3, 0.6, 0.4), (0.04, 1.2, 0.3), (-0.14, 0.85 * reach, 0.14)];
        let root = root.map(|(y, out, radius)| (on_bark(y, bearing, out), radius * girth));
        sketch.tube(&root, BARK.inked(0.7));
    }
    for (height, bearing, tall) in [(2.7, 165.0, 0.75), (6.3, 60.0, 0.4), (3.6, 300.0, 0.35)] {
        if has(height) {
            let radii = vec3(0.5 * girth, tall, 0.5 * girth);
            sketch.lump(
                on_bark(height, bearing, 0.52),
                radii * 1.25,
                BLEACHED.toned(0.8).inked(0.6),
            );
            sketch.lump(on_bark(height, bearing, 0.78), radii * 0.82, HOLLOW);
        }
    }
    for (height, bearing) in [(1.6, 110.0), (1.82, 125.0), (2.0, 104.0), (4.1, 215.0), (4.3, 228.0)]
    {
        if has(height) {
            sketch.lump(on_bark(height, bearing, 1.0), vec3(0.24, 0.055, 0.24), FUNGUS.inked(0.4));
        }
    }
    for height in steps(1.5, 5.6, 9).filter(|it| has(*it)) {
        let bearing = 330.0 + 50.0 * (2.3 * height).sin();
        sketch.clump(on_bark(height, bearing, 1.15), 0.5, IVY, direction(bearing, 0.0));
    }
    // Where lightning has stripped the bark.
    let strip = steps(7.0, top, 7).filter(|it| has(*it));
    let strip = strip
        .map(|it| (on_bark(it, 190.0 - 9.0 * (it - 7.0), 0.55), 0.56 * section(size, lean, it).1));
    let strip = Vec::from_iter(strip);
    if strip.len() > 1 {
        sketch.tube(&strip, BLEACHED.inked(0.4));
    }
    for number in (0..6_u8).filter(|_| has(top - 0.2)) {
        let (bearing, tall) = (60.0 * f32::from(number), 0.5 + 0.55 * f32::from(number * 2 % 5));
        let splinter = [on_bark(top - 0.3, bearing, 0.55), on_bark(top + tall, bearing, 0.9)];
        sketch.taper(&splinter, [0.24 * girth, 0.01], BLEACHED.inked(0.5));
    }
}
