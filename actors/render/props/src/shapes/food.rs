//! What is eaten, bite by bite, and what it is kept in.

use std::f32::consts::{PI, TAU};

use glam::{FloatExt, Vec2, Vec3, vec3};
use scenery::paint::{CREAM, PLANKS, Paint, TIMBER};
use scenery::path::{SIDES, corners, rounded, steps, up};
use scenery::sketch::{Grid, Sketch};

use crate::{Bits, Parts, Seen, Shape, coarse};

pub const SHAPES: &[Shape] = &[
    ("apple", apple),
    ("apple_core", apple_core),
    ("bread", bread),
    ("cool_box", cool_box),
    ("food_crate", food_crate),
    ("sausage", sausage),
];

const PEELS: [u32; 3] = [0xe8402c, 0xf05c30, 0xd8343c];
const FLESH: Paint = Paint::plaster(0xfff0c0);
/// Heights and radii, in a box of one metre.
const APPLE: [(f32, f32); 8] = [
    (-0.42, 0.0),
    (-0.5, 0.16),
    (-0.38, 0.36),
    (-0.1, 0.49),
    (0.18, 0.5),
    (0.4, 0.38),
    (0.47, 0.18),
    (0.36, 0.0),
];

/// The share of it that has not been eaten.
fn left(seen: &Seen) -> Bits<f32> {
    let whole = seen.kind.portions;
    Bits(if whole == 0 { 1.0 } else { f32::from(seen.item.portions.max(1)) / f32::from(whole) })
}

fn apple(seen: &Seen, parts: &mut Parts) {
    parts.vary(3);
    parts.add((seen.size(), left(seen)), |sketch, (Bits(size), Bits(left))| {
        let (peel, eaten) = (Paint::cloth(sketch.luck.pick(&PEELS)), TAU * (1.0 - left));
        // The part of these rows of its outline that lies between two bearings.
        let skin = |rows: &[(f32, f32)], from: f32, to: f32, depth: f32| {
            let count = 2 + ((to - from) * 2.2) as usize;
            Grid::of_rows(rows.iter().map(|&(y, radius)| {
                steps(0.0, 1.0, count).map(move |share| {
                    let hollow =
                        depth * (PI * share).sin().max(0.0).sqrt() * (1.0 - 6.0 * y * y).max(0.0);
                    let (sin, cos) = from.lerp(to, share).sin_cos();
                    vec3(sin, 0.0, cos) * (radius - hollow) + up(y)
                })
            }))
        };
        sketch.stretched_to(size, |sketch| {
            sketch.surface(&skin(&APPLE[..3], 0.0, TAU, 0.0), peel.toned(0.9));
            sketch.surface(&skin(&APPLE[2..6], eaten, TAU, 0.0), peel);
            sketch.surface(&skin(&APPLE[5..7], 0.0, TAU, 0.0), peel);
            sketch.surface(&skin(&APPLE[6..], 0.0, TAU, 0.0), Paint::cloth(0xe8b040));
            if eaten > 0.0 {
                sketch.surface(&skin(&APPLE[2..6], 0.0, eaten, 0.22), FLESH);
            }
            sketch.close(stalk);
        });
    });
}

fn stalk(sketch: &mut Sketch) {
    sketch.taper(&[up(0.36), vec3(0.07, 0.66, 0.0)], [0.025, 0.04], TIMBER);
    let leaf = [(0.04, 0.52, 0.0), (-0.14, 0.6, 0.13), (-0.42, 0.6, 0.04), (-0.18, 0.66, -0.1)];
    sketch.polygon(&leaf.map(Vec3::from), Paint::cloth(0x6cac40).sheet());
}

fn apple_core(seen: &Seen, parts: &mut Parts) {
    parts.add(seen.size(), |sketch, Bits(size)| {
        sketch.stretched_to(size, |sketch| {
            let (peel, flesh) = (Paint::cloth(PEELS[0]), Paint::plaster(0xf0d498).inked(0.4));
            sketch.lathe(Vec3::ZERO, &[(-0.5, 0.0), (-0.47, 0.36), (-0.34, 0.58)], peel);
            let waist = [(-0.34, 0.58), (-0.2, 0.3), (0.0, 0.24), (0.18, 0.3), (0.3, 0.58)];
            sketch.lathe(Vec3::ZERO, &waist, flesh);
            sketch.lathe(Vec3::ZERO, &[(0.3, 0.58), (0.44, 0.36), (0.42, 0.0)], peel);
            sketch.taper(&[up(0.4), vec3(0.14, 0.66, 0.0)], [0.05, 0.08], TIMBER);
        });
    });
}

/// Something long in a box of one metre, which is eaten from the top.
fn bitten(sketch: &mut Sketch, profile: &[(f32, f32)], left: f32, [skin, inside]: [Paint; 2]) {
    let end = left.sqrt().midpoint(left) - 0.5;
    if let Some(radius) = sketch.lathe_between(Vec3::ZERO, profile, -0.5..end, skin) {
        sketch.disc(up(end), Vec3::Y, radius, inside);
    }
}

fn bread(seen: &Seen, parts: &mut Parts) {
    const ROLL: [(f32, f32); 7] = [
        (-0.5, 0.0),
        (-0.43, 0.27),
        (-0.24, 0.46),
        (0.0, 0.5),
        (0.24, 0.46),
        (0.43, 0.27),
        (0.5, 0.0),
    ];
    parts.vary(3);
    parts.add((seen.size(), left(seen)), |sketch, (Bits(size), Bits(left))| {
        let crust = Paint::plaster(sketch.luck.pick(&[0xe8a450, 0xdc9444, 0xf0b460])).inked(0.4);
        sketch.stretched_to(size, |sketch| {
            bitten(sketch, &ROLL, left, [crust, FLESH]);
            // The baker's cuts, on both sides, since it may lie on either.
            for y in [-0.22, 0.0, 0.22].into_iter().filter(|y| *y < left - 0.58) {
                let cut = Grid::new(5, 2, |along, rise| {
                    let (sin, cos) = (1.7 * (along - 0.5)).sin_cos();
                    let y = y + 0.12 * (along - 0.5) + 0.08 * (rise - 0.5) * (PI * along).sin();
                    vec3(sin, 0.0, cos) * (0.52 - 0.7 * y * y) + up(y)
                });
                for turn in [0.0, 180.0] {
                    sketch.close(|it| it.at(Vec3::ZERO, turn, |it| it.surface(&cut, FLESH)));
                }
            }
        });
    });
}

fn sausage(seen: &Seen, parts: &mut Parts) {
    const SKIN: [(f32, f32); 8] = [
        (-0.5, 0.0),
        (-0.48, 0.34),
        (-0.42, 0.5),
        (-0.15, 0.52),
        (0.15, 0.52),
        (0.42, 0.5),
        (0.48, 0.34),
        (0.5, 0.0),
    ];
    parts.add((seen.size(), left(seen)), |sketch, (Bits(size), Bits(left))| {
        let paints = [Paint::cloth(0xf0b0a0).inked(0.45), Paint::plaster(0xf8d0bc)];
        sketch.stretched_to(size, |sketch| bitten(sketch, &SKIN, left, paints));
    });
    // The bars of the grill leave their marks.
    let marked = coarse(seen.item.heated.cooked.min(1.0), 0.25);
    parts.add(
        (seen.size(), left(seen), marked),
        |sketch, (Bits(size), Bits(left), Bits(marked))| {
            for y in steps(-0.3, 0.3, 4).filter(|y| marked > 0.0 && *y < left - 0.55) {
                let band = [(y - 0.03 * marked, 0.545), (y + 0.03 * marked, 0.545)];
                sketch.stretched_to(size, |it| it.lathe(Vec3::ZERO, &band, Paint::cloth(0x100408)));
            }
        },
    );
}

fn cool_box(seen: &Seen, parts: &mut Parts) {
    parts.add(seen.size(), |sketch, Bits(size)| {
        let (blue, white) = (Paint::plaster(0x3c8cc8).inked(0.75), CREAM.toned(1.05).inked(0.75));
        let (foot, at) = (up(-size.y / 2.0), |share: f32| up((share - 0.5) * size.y));
        let tub = size * vec3(0.88, 0.62, 0.86);
        sketch.frustum(foot, tub, Vec2::new(1.08, 1.1), blue);
        sketch.frustum(at(0.62), size * vec3(1.0, 0.15, 1.0), Vec2::new(0.95, 0.93), white);
        let bail =
            [(-0.5, 0.52), (-0.52, 0.8), (-0.44, 0.985), (0.44, 0.985), (0.52, 0.8), (0.5, 0.52)];
        let bail = rounded(&bail.map(|(x, y)| at(y) + Vec3::X * x * size.x));
        sketch.cord(&bail, [0.01; 2], white.inked(0.45));
        sketch.close(|sketch| {
            for turn in [0.0, 180.0] {
                sketch.at(Vec3::ZERO, turn, |sketch| {
                    let face = |y: f32| at(y) + Vec3::Z * (tub.z * (0.5 + 0.08 * y) + 0.002);
                    for way in [Vec3::Y, vec3(0.87, 0.5, 0.0), vec3(-0.87, 0.5, 0.0)] {
                        let arm = way * 0.05 + Vec3::Z * way.y * 0.003;
                        sketch.strip(face(0.3) - arm, face(0.3) + arm, 0.012, CREAM);
                    }
                    let hinge = at(0.54) + Vec3::X * size.x * 0.47;
                    sketch.drum(hinge, hinge + Vec3::X * 0.026, 0.022, CREAM, CREAM);
                    sketch.block(face(0.55), vec3(0.05, 0.045, 0.026), Paint::plaster(0xe05040));
                });
            }
        });
    });
}

fn food_crate(seen: &Seen, parts: &mut Parts) {
    const SLAT: f32 = 0.008;
    parts.add(seen.size(), |sketch, Bits(size)| {
        let (foot, wood) = (up(-size.y / 2.0), PLANKS.toned(1.18));
        sketch.block(foot, size.with_y(SLAT), wood.toned(0.8).inked(0.5));
        for corner in corners(foot, size.x / 2.0 - 0.022, size.z / 2.0 - 0.022) {
            sketch.block(corner, vec3(0.028, size.y, 0.028), wood.toned(0.85).inked(0.4));
        }
        for (turn, width, depth) in [(0.0, size.x, size.z), (90.0, size.z, size.x)] {
            for (side, y) in SIDES.into_iter().flat_map(|side| [(side, 0.08), (side, 0.54)]) {
                let paint = wood.toned(sketch.luck.between(0.9, 1.08)).inked(0.5);
                let place = vec3(0.0, y * size.y, side * (depth - SLAT) / 2.0);
                let slat = vec3(width, 0.33 * size.y, SLAT);
                sketch.at(foot, turn, |sketch| sketch.block(place, slat, paint));
            }
        }
    });
}
