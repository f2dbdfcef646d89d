//! What is there to be pushed, pulled and lifted together.

use glam::{Vec3, vec3};
use scenery::paint::{CREAM, CUT_WOOD, PLANKS, Paint, TIMBER};
use scenery::path::{SIDES, bays, corners, ring, up};
use scenery::sketch::Sketch;

use crate::{Bits, Parts, Seen, Shape};

pub const SHAPES: &[Shape] = &[("beam", beam), ("packing_case", packing_case), ("roller", roller)];

const IRON: Paint = Paint::plaster(0x5c5468);
const STENCIL: Paint = Paint::plaster(0xc84838);

fn roller(seen: &Seen, parts: &mut Parts) {
    parts.vary(3);
    parts.add(seen.size(), |sketch, Bits(size)| {
        let (radius, half) = (size.x / 2.0, size.y / 2.0);
        let enamel = Paint::plaster(sketch.luck.pick(&[0x48987c, 0xd8604c, 0x4c84b8]));
        sketch.pole(up(0.05 - half), up(half - 0.05), 0.97 * radius, enamel);
        // The slats show that it turns.
        for way in ring(Vec3::Y, 6).take(6).map(|it| it * 0.95 * radius) {
            sketch.pole(
                way + up(0.08 - half),
                way + up(half - 0.08),
                0.05 * radius,
                CREAM.inked(0.4),
            );
        }
        for side in SIDES {
            let end = up(side * (half - 0.02));
            sketch.drum(end - up(side * 0.06), end, radius, IRON, enamel.toned(0.8));
            sketch.disc(end - up(side * 0.06), up(-side), radius, IRON);
            sketch.drum(end, up(side * half), 0.2 * radius, IRON, IRON.toned(1.3));
            for way in ring(Vec3::Y, 6).take(6) {
                sketch.pole(end, end + way * 0.96 * radius, 0.014, CREAM.inked(0.4));
            }
        }
    });
}

fn packing_case(seen: &Seen, parts: &mut Parts) {
    parts.vary(3);
    parts.add(seen.size(), |sketch, Bits(size)| {
        const BATTEN: f32 = 0.07;
        let (foot, inner) = (up(-size.y / 2.0), size - 0.03);
        let frame = PLANKS.toned(0.86).inked(0.7);
        for x in bays(inner.x, 0.16) {
            let plank = inner.with_x(inner.x / bays(inner.x, 0.16).count() as f32);
            let paint = PLANKS.toned(sketch.luck.between(1.08, 1.24)).inked(0.4);
            sketch.block(vec3(x, -inner.y / 2.0, 0.0), plank, paint);
        }
        for corner in corners(foot, (size.x - BATTEN) / 2.0, (size.z - BATTEN) / 2.0) {
            sketch.block(corner, vec3(BATTEN, size.y, BATTEN), frame);
        }
        for (turn, width, depth) in [(0.0, size.x, size.z), (90.0, size.z, size.x)] {
            for turn in [turn, turn + 180.0] {
                sketch.at(foot, turn, |sketch| {
                    let rail = vec3(width - 2.0 * BATTEN, BATTEN, BATTEN);
                    for y in [0.0, size.y - BATTEN] {
                        sketch.block(vec3(0.0, y, (depth - BATTEN) / 2.0), rail, frame);
                    }
                    this_way_up(sketch, vec3(0.0, size.y / 2.0, depth / 2.0 - 0.012), 0.2 * size.y);
                });
            }
        }
    });
}

/// Two arrows on a face towards +z.
fn this_way_up(sketch: &mut Sketch, middle: Vec3, reach: f32) {
    for at in SIDES.map(|side| middle + Vec3::X * side * 0.6 * reach) {
        sketch.strip(at - up(reach), at + up(0.2 * reach), 0.25 * reach, STENCIL);
        let head = [(-0.4, 0.2), (0.4, 0.2), (0.0, 1.0)];
        sketch.polygon(&head.map(|(x, y)| at + vec3(x, y, 0.0) * reach), STENCIL);
    }
}

fn beam(seen: &Seen, parts: &mut Parts) {
    parts.add(seen.size(), |sketch, Bits(size)| {
        /// Metres of width up to which one is fresh from the trestle, and has no irons.
        const SAWN: f32 = 0.18;
        if size.x < SAWN {
            return sketch.block(up(-size.y / 2.0), size, CUT_WOOD.toned(0.9).inked(0.7));
        }
        sketch.block(up(-size.y / 2.0), size, TIMBER.toned(1.35));
        for side in SIDES {
            let strap = (size + 0.012).with_y(0.06);
            sketch.block(up(side * (size.y / 2.0 - 0.2) - 0.03), strap, IRON.inked(0.5));
        }
    });
}
