//! Lindens, oaks and apple trees: a forking trunk whose limbs each carry a bough of clumps, with
//! sky left between them.

use glam::{Vec3, vec3};

use super::crown::{Clump, Crown, Limb};
use super::{Size, by_detail};
use crate::luck::Luck;
use crate::paint::Paint;
use crate::path::{GOLDEN_ANGLE, direction, rounded, steps, up};
use crate::sketch::{Detail, Foliage, Sketch};

pub(super) const BARK: Paint = Paint::bark(0x96745c);
const LIMBS: usize = 10;
/// The share of the way up to the fork at which they leave the trunk.
const ROOTED: f32 = 0.85;

pub(super) fn crown(luck: &Luck, size: Size, foliage: Foliage, detail: Detail) -> Crown {
    let Size { height, spread, girth } = size;
    let fork = vec3(luck.stray(0.015), 0.29, luck.stray(0.015)) * height;
    let heart = fork + up(0.25 * height);
    let knots = |(number, rise): (usize, f32)| {
        let heading = direction(GOLDEN_ANGLE * number as f32 + luck.stray(14.0), rise);
        let reach = vec3(spread, 0.46 * height, spread) * luck.between(0.66, 0.9);
        let tip = heart + heading * reach;
        let elbow = fork + (tip - fork) * vec3(0.3, 0.55, 0.3) + luck.scatter(0.025 * height);
        [fork * ROOTED, elbow, tip.lerp(elbow, 0.3) - up(0.3), tip]
    };
    // They come first, so that they are the same however many clumps there are.
    let knots: Vec<[Vec3; 4]> = steps(-10.0, 80.0, LIMBS).enumerate().map(knots).collect();

    let most = (1.8 * spread).clamp(5.0, 13.0) as usize;
    let count = by_detail(detail, [most, most.div_ceil(2).max(4), 2]);
    let limb = |(order, knots): (usize, [Vec3; 4])| {
        let [root, _, wrist, tip] = knots;
        let path = by_detail(detail, [rounded(&knots), knots.to_vec(), vec![root, tip]]);
        let girths = steps(0.72, 0.16, path.len()).map(|share| girth * share * share);
        // From afar the crown hides the upper limbs.
        let shows = order < by_detail(detail, [LIMBS, LIMBS - 2, LIMBS / 2]);
        let wood = path.into_iter().zip(girths).filter(|_| shows).collect();
        let clump = |number: usize| {
            let distance = 0.4 * spread * (number as f32 / count as f32).sqrt();
            let heading = direction(GOLDEN_ANGLE * number as f32, luck.stray(30.0) - 6.0);
            let centre = tip + heading * distance;
            let radius = 0.65 * spread / (count as f32).sqrt() * luck.between(0.75, 1.2);
            Clump { centre, radius, outward: (centre - heart).normalize_or_zero() }
        };
        let clumps: Vec<_> = (0..count).map(clump).collect();
        let twig = |Clump { centre, .. }: &Clump| {
            (vec![wrist.lerp(tip, luck.share()), tip.midpoint(*centre) + up(0.15), *centre], 1.2)
        };
        let twigged = clumps.iter().skip(1).step_by(3).filter(|_| detail == Detail::Close);
        Limb { gnarled: None, root, tip, wood, twigs: twigged.map(twig).collect(), clumps, foliage }
    };
    Crown { lean: Vec3::ZERO, limbs: knots.into_iter().enumerate().map(limb).collect() }
}

pub(super) fn trunk(sketch: &mut Sketch, Size { girth, .. }: Size, limbs: &[Limb], detail: Detail) {
    let fork = limbs[0].root / ROOTED;
    let trunk = [
        (up(-0.3), 1.7 * girth),
        (fork * vec3(0.1, 0.12, 0.1), 1.1 * girth),
        (fork * vec3(0.2, 0.55, 0.6), 0.95 * girth),
        (fork, girth),
        (fork * 1.2, 0.4 * girth),
    ];
    let trunk = if detail == Detail::Far { &[trunk[0], trunk[3]] } else { &trunk[..] };
    sketch.tube(trunk, BARK.inked(by_detail(detail, [1.3, 1.0, 0.0])));
}
