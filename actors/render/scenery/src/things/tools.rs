//! What work is done with, in garages and yards.

use glam::{Vec3, vec2, vec3};

use super::small;
use crate::paint::{
    BOARDS, BRASS, BRICK, CREAM, FESTIVAL_COLOURS, IRON, PLANKS, POLE, Paint, RED, STONE, ZINC,
};
use crate::path::{SIDES, bays, rounded, steps, up};
use crate::sketch::Sketch;

const RUBBER: Paint = Paint::cloth(0x484458).inked(0.6);

/// Two piles; some are painted.
pub fn tyres(sketch: &mut Sketch) {
    for (x, count) in [(-0.35, 4), (0.35, sketch.luck.pick(&[2, 3]))] {
        for y in steps(0.1, 0.7, 4).take(count) {
            let painted = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)).inked(0.6);
            let paint = if sketch.luck.chance(0.3) { painted } else { RUBBER };
            let centre = vec3(x, y, 0.0) + sketch.luck.scatter(0.015).with_y(0.0);
            small::tyre(sketch, centre, Vec3::Y, 0.34, paint);
        }
    }
}

/// A ladder, a rake, a spade and a broom, leaning back.
pub fn long_tools(sketch: &mut Sketch) {
    let lean = |x: f32, share: f32, length: f32| vec3(x, length * share, 0.16 - 0.33 * share);
    for (x, length) in [(-0.7, 2.2), (-0.56, 1.95), (-0.47, 2.1), (-0.3, 1.7)] {
        sketch.pole(lean(x, 0.0, length), lean(x + 0.05, 1.0, length), 0.024, PLANKS.inked(0.5));
    }
    for (x, length) in [(0.0, 1.8), (0.32, 1.3), (0.62, 1.55)] {
        sketch.pole(lean(x, 0.0, length), lean(x, 1.0, length), 0.018, POLE.inked(0.5));
    }
    sketch.block(lean(0.0, 1.0, 1.8), vec3(0.4, 0.03, 0.03), IRON);
    for x in bays(0.4, 0.06) {
        sketch.line(&[lean(x, 1.0, 1.8), lean(x, 1.0, 1.8) + vec3(0.0, -0.03, 0.1)], 0.5);
    }
    sketch.block(vec3(0.32, 0.0, 0.15), vec3(0.2, 0.3, 0.06), ZINC.inked(0.6));
    let bristles = Paint::bark(0xf0c868).inked(0.6);
    sketch.frustum(vec3(0.62, 0.0, 0.12), vec3(0.28, 0.42, 0.14), vec2(0.25, 0.4), bristles);
}

/// With its wheel towards +x.
pub fn wheelbarrow(sketch: &mut Sketch) {
    let tub = Paint::cloth(sketch.luck.pick(&[0x4a9470, 0xd86848, 0x8fa4b8])).inked(0.8);
    sketch.frustum(vec3(0.12, 0.32, 0.0), vec3(0.55, 0.3, 0.4), vec2(1.6, 1.5), tub);
    sketch.lump(vec3(0.12, 0.62, 0.0), vec3(0.36, 0.1, 0.24), Paint::plaster(0x785848));
    small::tyre(sketch, vec3(0.56, 0.18, 0.0), Vec3::Z, 0.18, RUBBER);
    for side in SIDES {
        let shaft = [
            vec3(0.56, 0.18, 0.07 * side),
            vec3(-0.2, 0.35, 0.22 * side),
            vec3(-0.75, 0.58, 0.27 * side),
        ];
        sketch.taper(&shaft, [0.02; 2], POLE.inked(0.5));
        sketch.pole(shaft[1], vec3(-0.3, 0.0, 0.24 * side), 0.018, IRON);
    }
}

/// With a basket, heading for +x.
pub fn bicycle(sketch: &mut Sketch) {
    let lacquer = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)).inked(0.35);
    let [back, front, crank, seat, head] =
        [(-0.52, 0.33), (0.52, 0.33), (-0.08, 0.28), (-0.24, 0.85), (0.36, 0.85)]
            .map(|(x, y)| vec3(x, y, 0.0));
    for (from, to) in [(back, crank), (back, seat), (crank, seat), (crank, head), (front, head)] {
        sketch.pole(from, to, 0.022, lacquer);
    }
    [back, front].into_iter().for_each(|hub| small::wheel(sketch, hub, 0.33, IRON));
    sketch.lump(seat + up(0.05), vec3(0.13, 0.04, 0.08), BOARDS);
    let bar =
        [(0.2, -0.22), (0.34, -0.16), (0.34, 0.16), (0.2, 0.22)].map(|(x, z)| vec3(x, 0.98, z));
    sketch.line(&rounded(&bar), 1.2);
    sketch.line(&[head, vec3(0.34, 0.98, 0.0)], 1.2);
    sketch.frustum(vec3(0.54, 0.72, 0.0), vec3(0.22, 0.2, 0.26), vec2(1.2, 1.2), PLANKS.inked(0.5));
}

pub fn churns(sketch: &mut Sketch) {
    let churn = [(0.0, 0.17), (0.42, 0.17), (0.54, 0.09), (0.62, 0.09), (0.64, 0.12), (0.7, 0.0)];
    for (x, z) in [(-0.36, 0.0), (0.0, -0.04)] {
        sketch.lathe(vec3(x, 0.0, z), &churn, ZINC.toned(sketch.luck.between(1.0, 1.3)).inked(0.7));
    }
    small::bucket(sketch, vec3(0.38, 0.0, 0.03), RED);
}

/// A chest of drawers on castors, with an oil can on top.
pub fn tool_chest(sketch: &mut Sketch) {
    sketch.block(up(0.08), vec3(0.8, 0.87, 0.5), RED.inked(0.8));
    for y in steps(0.14, 0.78, 5) {
        sketch.panel(vec3(0.0, y, 0.255), 0.72, 0.13, RED.toned(1.15).inked(0.4));
        sketch.panel(vec3(0.0, y + 0.07, 0.26), 0.4, 0.02, CREAM);
    }
    sketch.block(Vec3::ZERO, vec3(0.7, 0.08, 0.4), IRON);
    sketch.lathe(
        vec3(-0.2, 0.95, 0.0),
        &[(0.0, 0.07), (0.1, 0.06), (0.13, 0.012), (0.28, 0.005)],
        BRASS.inked(0.4),
    );
}

pub fn cement_mixer(sketch: &mut Sketch) {
    let orange = Paint::plaster(0xf08838).inked(0.8);
    let (foot, axis) = (vec3(0.0, 0.62, -0.25), vec3(0.0, 0.68, 0.55));
    let drum = [(0.0, 0.0), (0.05, 0.28), (0.45, 0.38), (1.0, 0.2)];
    sketch.tube(&drum.map(|(share, radius)| (foot + axis * share, radius)), orange);
    sketch.disc(foot + axis, axis, 0.2, STONE.toned(0.5).inked(0.7));
    for side in SIDES {
        for z in [-0.33, 0.33] {
            sketch.pole(vec3(0.5 * side, 0.0, z), vec3(0.4 * side, 0.9, 0.0), 0.025, IRON);
        }
    }
    sketch.at(vec3(0.48, 0.9, 0.0), 90.0, |sketch| small::wheel(sketch, Vec3::ZERO, 0.25, IRON));
}

/// Half used up.
pub fn bricks(sketch: &mut Sketch) {
    sketch.block(Vec3::ZERO, vec3(1.1, 0.12, 0.9), BOARDS.inked(0.7));
    sketch.block(up(0.12), vec3(1.0, 0.38, 0.82), BRICK.toned(1.1).inked(0.8));
    sketch.block(vec3(-0.2, 0.5, -0.1), vec3(0.6, 0.3, 0.62), BRICK.toned(1.1).inked(0.8));
    for foot in
        [vec3(0.3, 0.5, 0.2), vec3(0.32, 0.5, -0.15), vec3(-0.2, 0.8, 0.0), vec3(0.2, 0.0, 0.55)]
    {
        small::brick(sketch, foot, 50.0);
    }
}

/// An old one without a cab, with its nose along +x.
pub fn tractor(sketch: &mut Sketch) {
    let lacquer = Paint::cloth(sketch.luck.pick(&[0x489868, 0xd85040, 0x5088c0])).inked(0.9);
    sketch.block(vec3(0.1, 0.45, 0.0), vec3(2.4, 0.42, 0.45), IRON.inked(0.7));
    sketch.frustum(vec3(0.7, 0.87, 0.0), vec3(1.6, 0.45, 0.62), vec2(0.95, 0.7), lacquer);
    sketch.pole(vec3(1.0, 1.3, 0.12), vec3(1.0, 2.0, 0.12), 0.04, IRON.inked(0.5));
    sketch.frustum(vec3(-0.8, 0.87, 0.0), vec3(0.3, 0.25, 0.3), vec2(1.5, 1.6), RED.inked(0.7));
    sketch.block(vec3(-1.03, 1.1, 0.0), vec3(0.06, 0.28, 0.46), RED.inked(0.7));
    sketch.pole(vec3(0.0, 1.1, 0.0), vec3(-0.3, 1.5, 0.0), 0.02, IRON);
    sketch.at(vec3(-0.3, 1.5, 0.0), 90.0, |sketch| small::wheel(sketch, Vec3::ZERO, 0.2, IRON));
    sketch.at(vec3(1.51, 0.6, 0.0), 90.0, |sketch| {
        bays(0.42, 0.1).for_each(|x| sketch.panel(vec3(x, 0.3, 0.0), 0.04, 0.34, CREAM));
    });
    for side in SIDES {
        for (x, radius) in [(-0.82, 0.68), (1.1, 0.38)] {
            let hub = vec3(x, radius, 0.6 * side);
            small::tyre(sketch, hub, Vec3::Z, radius, RUBBER);
            sketch.disc(hub, Vec3::Z, 0.6 * radius, BRASS.sheet());
            sketch.drum(hub.with_z(0.0), hub + Vec3::Z * 0.1 * side, 0.08, IRON, RED.inked(0.5));
        }
        sketch.frustum(
            vec3(-0.82, 1.3, 0.58 * side),
            vec3(1.1, 0.16, 0.44),
            vec2(0.55, 1.0),
            lacquer,
        );
        sketch.drum(
            vec3(1.25, 1.1, 0.4 * side),
            vec3(1.38, 1.1, 0.4 * side),
            0.09,
            ZINC,
            CREAM.inked(0.6),
        );
    }
}
