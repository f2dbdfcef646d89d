//! Lindens, oaks and apple trees: a forking trunk whose limbs each carry a bough of clumps, with
//! sky left between them.

use glam::{Vec3, vec3};

use super::{Size, by_detail};
use crate::paint::Paint;
use crate::path::{GOLDEN_ANGLE, direction, rounded, steps, up};
use crate::sketch::{Detail, Foliage, Sketch};

pub(super) const BARK: Paint = Paint::bark(0x96745c);
const LIMBS: usize = 10;

pub(super) fn draw(sketch: &mut Sketch, size: Size, foliage: Foliage, detail: Detail) {
    let Size { height, spread, girth } = size;
    let fork = vec3(sketch.luck.stray(0.015), 0.29, sketch.luck.stray(0.015)) * height;
    let heart = fork + up(0.25 * height);
    let limb = |(number, rise): (usize, f32)| {
        let heading = direction(GOLDEN_ANGLE * number as f32 + sketch.luck.stray(14.0), rise);
        let reach = vec3(spread, 0.46 * height, spread) * sketch.luck.between(0.66, 0.9);
        let tip = heart + heading * reach;
        let elbow =
            fork + (tip - fork) * vec3(0.3, 0.55, 0.3) + sketch.luck.scatter(0.025 * height);
        [fork * 0.85, elbow, tip.lerp(elbow, 0.3) - up(0.3), tip]
    };
    let limbs: Vec<[Vec3; 4]> = steps(-10.0, 80.0, LIMBS).enumerate().map(limb).collect();

    let trunk = [
        (up(-0.3), 1.7 * girth),
        (fork * vec3(0.1, 0.12, 0.1), 1.1 * girth),
        (fork * vec3(0.2, 0.55, 0.6), 0.95 * girth),
        (fork, girth),
        (fork * 1.2, 0.4 * girth),
    ];
    let trunk = if detail == Detail::Far { &[trunk[0], trunk[3]] } else { &trunk[..] };
    sketch.tube(trunk, BARK.inked(by_detail(detail, [1.3, 1.0, 0.0])));
    let most = (1.8 * spread).clamp(5.0, 13.0) as usize;
    let clumps = by_detail(detail, [most, most.div_ceil(2).max(4), 2]);
    for (order, limb) in limbs.into_iter().enumerate() {
        let path = by_detail(detail, [rounded(&limb), limb.to_vec(), vec![limb[0], limb[3]]]);
        let girths = steps(0.72, 0.16, path.len()).map(|share| girth * share * share);
        // From afar the crown hides the upper limbs.
        if order < by_detail(detail, [LIMBS, LIMBS - 2, LIMBS / 2]) {
            sketch.tube(&path.into_iter().zip(girths).collect::<Vec<_>>(), BARK);
        }
        for number in 0..clumps {
            let distance = 0.4 * spread * (number as f32 / clumps as f32).sqrt();
            let heading = direction(GOLDEN_ANGLE * number as f32, sketch.luck.stray(30.0) - 6.0);
            let centre = limb[3] + heading * distance;
            if detail == Detail::Close && number % 3 == 1 {
                let fork = limb[2].lerp(limb[3], sketch.luck.share());
                sketch.line(&[fork, limb[3].midpoint(centre) + up(0.15), centre], 1.2);
            }
            let radius = 0.65 * spread / (clumps as f32).sqrt() * sketch.luck.between(0.75, 1.2);
            sketch.clump(centre, radius, foliage, (centre - heart).normalize_or_zero());
        }
    }
}
