//! The crew's housekeeping: crockery, the coffee urn, and what is kept in the toilet.

use glam::{Vec3, vec3};
use scenery::paint::{CREAM, FESTIVAL_COLOURS, IRON, Paint, RED, ZINC};
use scenery::path::{ring, up};

use crate::{Bits, Parts, Seen, Shape};

pub const SHAPES: &[Shape] =
    &[("carton", carton), ("funnel", funnel), ("mug", mug), ("platter", platter), ("urn", urn)];

const PINK: Paint = Paint::cloth(0xe878b0);
const ENAMEL_RIM: Paint = Paint::cloth(0x3058a0);

fn mug(seen: &Seen, parts: &mut Parts) {
    parts.vary(5);
    parts.add((seen.size(), seen.item.fill.is_some()), |sketch, (Bits(size), is_full)| {
        let glaze = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)).sheet().inked(0.4);
        sketch.stretched_to(size, |sketch| {
            sketch.lathe(Vec3::ZERO, &[(-0.5, 0.0), (-0.5, 0.42), (-0.3, 0.48), (0.5, 0.5)], glaze);
            let (level, inside) =
                if is_full { (0.3, Paint::cloth(0x40241c)) } else { (-0.25, CREAM) };
            sketch.disc(up(level), Vec3::Y, 0.47, inside);
            let ear = [(0.48, 0.3), (0.78, 0.26), (0.8, -0.1), (0.48, -0.24)];
            sketch.tube(&ear.map(|(z, y)| (vec3(0.0, y, z), 0.06)), glaze);
        });
    });
}

/// Of white enamel, with a blue rim.
fn platter(seen: &Seen, parts: &mut Parts) {
    parts.add(seen.size(), |sketch, Bits(size)| {
        sketch.stretched_to(size, |sketch| {
            let white = CREAM.toned(1.06).sheet();
            sketch.disc(up(-0.35), Vec3::Y, 0.43, white);
            sketch.lathe(Vec3::ZERO, &[(-0.5, 0.42), (0.3, 0.5)], white);
            sketch.lathe(Vec3::ZERO, &[(0.3, 0.5), (0.5, 0.53)], ENAMEL_RIM.sheet().inked(0.5));
        });
    });
}

fn urn(seen: &Seen, parts: &mut Parts) {
    const OUTLINE: [(f32, f32); 5] =
        [(-0.38, 0.5), (0.3, 0.5), (0.33, 0.53), (0.42, 0.2), (0.42, 0.0)];
    parts.add(seen.size(), |sketch, Bits(size)| {
        sketch.stretched_to(size, |sketch| {
            sketch.lathe(Vec3::ZERO, &[(-0.5, 0.53), (-0.38, 0.5)], IRON);
            sketch.lathe(Vec3::ZERO, &OUTLINE, ZINC.toned(1.35).inked(0.7));
            sketch.drum(up(0.42), up(0.5), 0.1, IRON, IRON);
            let tap = [vec3(0.0, -0.1, 0.48), vec3(0.0, -0.1, 0.7), vec3(0.0, -0.2, 0.72)];
            sketch.tube(&tap.map(|at| (at, 0.05)), IRON);
            sketch.block(vec3(0.0, -0.08, 0.68), vec3(0.07, 0.12, 0.07), RED);
        });
    });
}

/// A cone of folded card.
fn funnel(seen: &Seen, parts: &mut Parts) {
    parts.add(seen.size(), |sketch, Bits(size)| {
        sketch.stretched_to(size, |sketch| {
            sketch.lathe(Vec3::ZERO, &[(-0.5, 0.5), (0.5, 0.12)], PINK.sheet().inked(0.4));
            let rim: Vec<Vec3> = ring(Vec3::Y, 8).map(|way| way * 0.5 - up(0.5)).collect();
            sketch.line(&rim, 0.4);
        });
    });
}

/// With the next few funnels standing in it.
fn carton(seen: &Seen, parts: &mut Parts) {
    parts.add(seen.size(), |sketch, Bits(size)| {
        let (foot, body) = (up(-size.y / 2.0), size * vec3(1.0, 0.7, 1.0));
        sketch.block(foot, body, CREAM.inked(0.6));
        sketch.block(foot + up(0.2 * size.y), body * vec3(1.02, 0.4, 1.02), PINK);
        for x in [-0.28, 0.0, 0.28] {
            let at = foot + vec3(x * size.x, body.y, 0.0);
            sketch.lathe(at, &[(0.0, 0.022), (0.3 * size.y, 0.008)], PINK.inked(0.4));
        }
    });
}
