//! What is built with: the material, the tools and the trestle.

use glam::{Vec3, vec3};
use scenery::paint::{
    BRASS, CREAM, CUT_WOOD, FESTIVAL_COLOURS, IRON, PLANKS, POLE, Paint, RED, ZINC,
};
use scenery::path::{SIDES, ring, steps, up};
use scenery::sketch::Sketch;

use crate::{Bits, Parts, Seen, Shape};

pub const SHAPES: &[Shape] = &[
    ("boards", boards),
    ("bolt", bolt),
    ("brush", brush),
    ("cable_drum", cable_drum),
    ("hammer", hammer),
    ("hand_saw", hand_saw),
    ("nail_box", nail_box),
    ("paint_bucket", paint_bucket),
    ("spade", spade),
    ("trestle", trestle),
];

const HAFT: Paint = Paint::plaster(0xe8b468).inked(0.45);
const STEEL: Paint = Paint::cloth(0xdce6f0).inked(0.45);

fn colour(sketch: &mut Sketch) -> Paint {
    Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS))
}

/// A rod that is closed at both ends.
fn rod(sketch: &mut Sketch, from: Vec3, to: Vec3, radius: f32, shell: Paint, head: Paint) {
    sketch.drum(from, to, radius, shell, head);
    sketch.disc(from, from - to, radius, head);
}

fn boards(seen: &Seen, parts: &mut Parts) {
    parts.vary(3);
    parts.add(seen.size(), |sketch, Bits(size)| {
        let board = vec3(0.92 * size.x, 0.94 * size.y, size.z / 3.0);
        for layer in [-1.0, 0.0, 1.0] {
            let slip =
                vec3(sketch.luck.between(-0.04, 0.04), sketch.luck.between(-0.03, 0.03), 0.0);
            let paint = CUT_WOOD.toned(sketch.luck.between(0.88, 1.05)).inked(0.5);
            sketch.block(slip * size + vec3(0.0, -board.y / 2.0, layer * board.z), board, paint);
        }
        for side in SIDES {
            let strap = (size + 0.008).with_y(0.03);
            sketch.block(up(0.3 * side * size.y), strap, Paint::cloth(0x4c74b8).inked(0.3));
        }
    });
}

/// Screws come in a blue one.
fn nail_box(seen: &Seen, parts: &mut Parts) {
    parts.add((seen.size(), seen.item.kind.name() == "screws"), |sketch, (Bits(size), screws)| {
        let card = Paint::cloth(if screws { 0x4c84c8 } else { 0xf0b438 }).inked(0.5);
        let (foot, rim) = (up(-size.y / 2.0), 0.3 * size.y);
        sketch.block(foot, size.with_y(0.8 * size.y), card);
        sketch.block(up(-0.25 * size.y), (size + 0.003) * vec3(0.6, 0.3, 1.0), CREAM.inked(0.2));
        sketch.block(up(rim), size.with_y(0.002) * vec3(0.9, 1.0, 0.86), IRON);
        for x in steps(-0.3, 0.3, 5) {
            let at = vec3(x * size.x, rim + 0.006, 0.0);
            let way = vec3(sketch.luck.between(-0.02, 0.02), 0.004, 0.36 * size.z);
            sketch.pole(at - way, at + way, 0.004, if screws { BRASS } else { STEEL }.inked(0.15));
        }
    });
}

fn paint_bucket(seen: &Seen, parts: &mut Parts) {
    parts.vary(6);
    parts.add(seen.size(), |sketch, Bits(size)| {
        let (paint, radius, half) = (colour(sketch), size.x / 2.0, size.y / 2.0);
        let wall = [(0.0, 0.86 * radius), (size.y, radius)];
        sketch.lathe(up(-half), &wall, CREAM.inked(0.6));
        sketch.disc(up(-half), Vec3::NEG_Y, wall[0].1, CREAM);
        sketch.lathe(up(-0.4 * half), &[(0.0, 0.92 * radius), (0.9 * half, 0.985 * radius)], paint);
        sketch.disc(up(0.94 * half), Vec3::Y, radius, paint.inked(0.4));
        for way in ring(Vec3::Y, 3).take(3).map(|it| it * radius) {
            let run = sketch.luck.between(0.03, 0.07);
            sketch.pole(way + up(half), way + up(half - run), 0.008, paint.inked(0.0));
        }
        let bail = steps(0.0, std::f32::consts::PI, 6)
            .map(|it| vec3(0.0, half + 0.4 * size.y * it.sin(), radius * it.cos()));
        sketch.cord(&Vec::from_iter(bail), [0.004; 2], ZINC);
    });
}

fn bolt(seen: &Seen, parts: &mut Parts) {
    parts.vary(6);
    parts.add(seen.size(), |sketch, Bits(size)| {
        let (cloth, radius, half) = (colour(sketch).inked(0.5), 0.47 * size.x, 0.46 * size.y);
        rod(sketch, up(-half), up(half), radius, cloth, cloth.toned(0.75));
        rod(sketch, up(-size.y / 2.0), up(size.y / 2.0), 0.25 * radius, PLANKS, IRON);
        for y in [-0.6, -0.45, 0.45, 0.6].map(|it| it * half) {
            sketch.pole(up(y - 0.015), up(y + 0.015), 1.03 * radius, BRASS.inked(0.0));
        }
    });
}

/// With a string of bulbs wound over the cable.
fn cable_drum(seen: &Seen, parts: &mut Parts) {
    parts.add(seen.size(), |sketch, Bits(size)| {
        let (radius, side) = (size.z / 2.0, Vec3::X * size.x / 2.0);
        let hub = up(radius - size.y / 2.0);
        sketch.pole(hub - side, hub + side, 0.78 * radius, IRON.inked(0.4));
        for sign in SIDES {
            rod(sketch, hub + 0.85 * sign * side, hub + sign * side, radius, RED.inked(0.5), RED);
            rod(sketch, hub + sign * side, hub + 1.08 * sign * side, 0.35 * radius, IRON, CREAM);
            sketch.pole(hub + sign * side, up(size.y / 2.0) + 0.7 * sign * side, 0.009, ZINC);
        }
        sketch.pole(up(size.y / 2.0) - 0.7 * side, up(size.y / 2.0) + 0.7 * side, 0.013, IRON);
        for (way, tint) in ring(Vec3::X, 9).take(9).zip(FESTIVAL_COLOURS.into_iter().cycle()) {
            let at = hub + way * 0.86 * radius + side * sketch.luck.between(-0.5, 0.5);
            sketch.lump(at, Vec3::splat(0.026), Paint::cloth(tint).toned(1.2).inked(0.3));
        }
    });
}

fn hammer(_: &Seen, parts: &mut Parts) {
    parts.add((), |sketch, ()| {
        rod(sketch, up(-0.17), up(0.16), 0.013, HAFT, HAFT);
        rod(sketch, up(-0.17), up(-0.05), 0.017, RED.inked(0.4), RED);
        sketch.block(vec3(0.0, 0.125, 0.015), vec3(0.036, 0.04, 0.095), IRON.toned(1.5).inked(0.5));
        sketch.taper(&[vec3(0.0, 0.145, -0.03), vec3(0.0, 0.125, -0.066)], [0.018, 0.005], STEEL);
    });
}

fn brush(_: &Seen, parts: &mut Parts) {
    parts.vary(6);
    parts.add((), |sketch, ()| {
        let paint = colour(sketch);
        rod(sketch, up(-0.14), up(0.02), 0.012, HAFT, HAFT);
        sketch.block(up(0.01), vec3(0.085, 0.04, 0.024), ZINC.inked(0.4));
        sketch.block(up(0.05), vec3(0.088, 0.04, 0.022), CREAM.toned(0.8).inked(0.3));
        sketch.block(up(0.09), vec3(0.094, 0.05, 0.02), paint.inked(0.3));
    });
}

fn hand_saw(_: &Seen, parts: &mut Parts) {
    parts.add((), |sketch, ()| {
        let blade = [(-0.2, -0.07), (0.35, 0.01), (0.35, 0.06), (-0.2, 0.07)];
        sketch.polygon(&blade.map(|(y, z)| vec3(0.0, y, z)), STEEL.sheet());
        let grip = [(-0.2, -0.06), (-0.33, -0.05), (-0.33, 0.06), (-0.2, 0.05), (-0.2, -0.06)];
        sketch.cord(&grip.map(|(y, z)| vec3(0.0, y, z)), [0.014; 2], RED.inked(0.4));
    });
}

fn spade(_: &Seen, parts: &mut Parts) {
    parts.add((), |sketch, ()| {
        sketch.pole(up(-0.56), up(0.3), 0.017, HAFT);
        rod(sketch, vec3(-0.07, -0.56, 0.0), vec3(0.07, -0.56, 0.0), 0.016, HAFT, HAFT);
        sketch.pole(up(0.17), up(0.36), 0.021, Paint::cloth(0x3fa078).inked(0.4));
        sketch.block(up(0.3), vec3(0.19, 0.2, 0.012), Paint::cloth(0x3fa078).inked(0.5));
        sketch.block(up(0.5), vec3(0.186, 0.075, 0.008), STEEL);
    });
}

/// Three crosses on a spine.
fn trestle(seen: &Seen, parts: &mut Parts) {
    parts.add(seen.size(), |sketch, Bits(size)| {
        let half = size / 2.0;
        for (z, side) in [-0.92, 0.0, 0.92].into_iter().flat_map(|z| SIDES.map(|it| (z, it))) {
            let z = z * half.z + 0.03 * side;
            let (foot, top) =
                (vec3(side * half.x, -half.y, z), vec3(-0.55 * side * half.x, half.y + 0.1, z));
            sketch.drum(foot, top, 0.035, POLE.inked(0.6), CUT_WOOD);
        }
        for (x, y) in [(0.0, 0.35), (-0.72, -0.62), (0.72, -0.62)] {
            let end = vec3(x, y, 1.0) * half;
            rod(sketch, end.with_z(-half.z), end, 0.028, POLE.toned(0.9).inked(0.6), CUT_WOOD);
        }
    });
}
