//! What stands in gardens and fields.

use glam::{Vec3, vec2, vec3};

use super::small;
use crate::paint::{
    BOARDS, BRASS, Body, CREAM, FESTIVAL_COLOURS, IRON, LOG, OLD_TILES, PLANKS, POLE, Paint, RED,
    STONE, STRAW,
};
use crate::path::{SIDES, bays, corners, hanging, steps, up};
use crate::plants;
use crate::sketch::{Grid, Sketch};

/// Three of them, on a stand.
pub fn beehives(sketch: &mut Sketch) {
    super::furniture::table(sketch, vec3(2.0, 0.35, 0.55), BOARDS);
    for x in bays(2.0, 0.66) {
        for y in [0.35, 0.65] {
            let paint = Paint::planks(sketch.luck.pick(&FESTIVAL_COLOURS)).toned(1.15);
            sketch.block(vec3(x, y, 0.0), vec3(0.48, 0.3, 0.46), paint.inked(0.7));
        }
        sketch.frustum(vec3(x, 0.95, 0.0), vec3(0.6, 0.15, 0.58), vec2(0.1, 1.0), CREAM.inked(0.7));
        sketch.close(|sketch| sketch.panel(vec3(x, 0.39, 0.24), 0.22, 0.035, IRON));
    }
}

pub fn scarecrow(sketch: &mut Sketch) {
    let coat = Paint::cloth(sketch.luck.pick(&[0xc85048, 0x5878b8])).inked(0.8);
    sketch.pole(up(-0.2), up(1.7), 0.035, POLE.inked(0.6));
    sketch.lathe(Vec3::ZERO, &[(0.8, 0.26), (1.2, 0.18), (1.62, 0.2), (1.72, 0.05)], coat);
    sketch.lathe(Vec3::ZERO, &[(0.6, 0.24), (0.85, 0.15)], STRAW.sheet());
    for side in SIDES {
        let wrist = vec3(0.62 * side, 1.7 + 0.1 * side, 0.0);
        sketch.taper(&[up(1.58), wrist], [0.1, 0.075], coat);
        sketch.taper(&[wrist, wrist * vec3(1.25, 1.0, 1.0)], [0.04, 0.09], STRAW.sheet());
        sketch.disc(vec3(0.055 * side, 1.89, 0.15), Vec3::Z, 0.022, IRON);
    }
    sketch.lump(up(1.86), Vec3::splat(0.15), Paint::cloth(0xe0c090));
    sketch.panel(vec3(0.06, 1.05, 0.215), 0.12, 0.14, BRASS.inked(0.4));
    sketch.lathe(
        up(1.95),
        &[(0.0, 0.32), (0.04, 0.14), (0.22, 0.11), (0.25, 0.0)],
        IRON.sheet().inked(0.7),
    );
}

/// Sheets and towels between two forked poles.
pub fn washing(sketch: &mut Sketch) {
    let [left, right] = SIDES.map(|side| vec3(2.45 * side, 1.95, 0.0));
    let rope = hanging(left, right, 0.15, 21);
    sketch.line(&rope, 0.5);
    for top in [left, right] {
        sketch.pole(top.with_y(-0.2), top + up(0.1), 0.04, POLE.inked(0.7));
    }
    for (first, last, drop) in
        [(1, 6, 1.25), (7, 9, 0.8), (10, 12, 0.55), (13, 17, 1.1), (18, 19, 0.4)]
    {
        let cloth =
            Paint::cloth(sketch.luck.pick(&[0xfff8ec, 0xfff8ec, 0xf0a0b0, 0x90c0e8, 0xf8d870]));
        let sheet = Grid::new(5, 3, |across, down| {
            let fold = 0.07 * down * (11.0 * across + drop).sin();
            rope[first].lerp(rope[last], across) + vec3(0.0, -drop * down, fold)
        });
        sketch.surface(&sheet, cloth.toned(1.1).with(Body::Flag(0.3)));
    }
}

/// Cabbages and pumpkins within boards, before a row of beans.
pub fn vegetables(sketch: &mut Sketch) {
    sketch.block(up(-0.1), vec3(3.0, 0.38, 1.4), BOARDS.inked(0.7));
    sketch.quad(corners(up(0.29), 1.44, 0.64), Paint::plaster(0x684c48));
    for (x, z) in bays(2.8, 0.47).flat_map(|x| [(x, 0.4), (x + 0.08, 0.0)]) {
        if sketch.luck.chance(0.2) {
            let rind = [(0.0, 0.1), (0.09, 0.19), (0.2, 0.16), (0.25, 0.0)];
            sketch.lathe(vec3(x, 0.28, z), &rind, Paint::cloth(0xf89030).inked(0.6));
        } else {
            let leaves = plants::leaves(if z > 0.2 { 0x80b860 } else { 0x589880 });
            sketch.close(|sketch| sketch.clump(vec3(x, 0.42, z), 0.23, leaves, Vec3::Y));
        }
    }
    for x in bays(2.8, 0.56) {
        let top = vec3(x + sketch.luck.stray(0.06), 1.7, -0.45);
        sketch.line(&[vec3(x, 0.28, -0.45), top], 1.0);
        for y in steps(0.55, 1.35, 3) {
            sketch.clump(top.with_y(y), 0.27, plants::leaves(0x68a044), up(0.3));
        }
    }
}

/// A hand pump at the left end of a stone trough.
pub fn pump(sketch: &mut Sketch) {
    let (foot, green) = (Vec3::X * -0.75, Paint::cloth(0x388068).inked(0.7));
    sketch.lathe(
        foot,
        &[(0.0, 0.14), (0.15, 0.08), (0.9, 0.08), (0.95, 0.11), (1.3, 0.11), (1.45, 0.0)],
        green,
    );
    sketch.taper(
        &[foot + up(0.98), foot + vec3(0.3, 1.0, 0.0), foot + vec3(0.38, 0.85, 0.0)],
        [0.04; 2],
        green,
    );
    sketch.taper(
        &[foot + up(1.35), foot + vec3(-0.18, 1.3, 0.0), foot + vec3(-0.25, 0.7, 0.0)],
        [0.02; 2],
        green,
    );
    sketch.frustum(
        vec3(0.2, -0.1, 0.0),
        vec3(1.35, 0.6, 0.52),
        vec2(1.04, 1.15),
        STONE.toned(1.1).inked(0.8),
    );
    sketch.quad(corners(vec3(0.2, 0.51, 0.0), 0.6, 0.21), Paint::cloth(0x68a8c8).inked(0.5));
}

/// On legs, with a ladder for the hens.
pub fn hen_house(sketch: &mut Sketch) {
    super::furniture::table(sketch, vec3(1.6, 0.55, 1.2), BOARDS);
    sketch.block(up(0.55), vec3(1.5, 0.85, 1.1), Paint::planks(0xc85848).inked(0.9));
    sketch.frustum(up(1.4), vec3(1.8, 0.45, 1.45), vec2(0.95, 0.03), OLD_TILES.inked(1.0));
    sketch.panel(vec3(-0.35, 0.57, 0.565), 0.32, 0.42, IRON.inked(0.7));
    sketch.disc(vec3(0.35, 1.05, 0.565), Vec3::Z, 0.17, CREAM.inked(0.6));
    sketch.disc(vec3(0.35, 1.05, 0.575), Vec3::Z, 0.12, IRON);
    let ramp = |x: f32, share: f32| vec3(x, 0.55 * share, 1.2 - 0.6 * share);
    sketch.quad(
        [ramp(-0.5, 0.0), ramp(-0.2, 0.0), ramp(-0.2, 1.0), ramp(-0.5, 1.0)],
        PLANKS.sheet().inked(0.6),
    );
    steps(0.15, 0.85, 5).for_each(|it| sketch.line(&[ramp(-0.5, it), ramp(-0.2, it)], 0.6));
}

/// Trunks that wait by a track to be fetched, with the forester's marks.
pub fn timber_pile(sketch: &mut Sketch) {
    for (row, width) in [(0.0, 2.4), (1.0, 1.92), (2.0, 1.44)] {
        for x in bays(width, 0.48) {
            let end = vec3(x, 0.22 + 0.41 * row, sketch.luck.between(1.8, 2.0));
            small::log(sketch, end.with_z(end.z - 3.8), end, sketch.luck.between(0.21, 0.25));
            if sketch.luck.chance(0.3) {
                sketch.close(|sketch| sketch.disc(end + Vec3::Z * 0.03, Vec3::Z, 0.07, RED));
            }
        }
    }
}

/// A hunter's hide on four splayed legs, with its ladder in front.
pub fn high_seat(sketch: &mut Sketch) {
    let (feet, tops) = (corners(up(-0.2), 0.95, 0.95), corners(up(3.0), 0.6, 0.6));
    for (this, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        sketch.pole(feet[this], tops[this], 0.07, LOG.inked(0.8));
        sketch.pole(tops[this], tops[this] + up(1.7), 0.04, LOG.inked(0.6));
        sketch.pole(
            feet[this].lerp(tops[this], 0.15),
            feet[next].lerp(tops[next], 0.8),
            0.035,
            POLE,
        );
    }
    sketch.block(up(3.0), vec3(1.35, 1.0, 1.35), BOARDS.inked(0.9));
    sketch.frustum(
        up(4.7),
        vec3(1.8, 0.3, 1.8),
        vec2(0.9, 0.1),
        Paint::planks(0x587860).inked(0.9),
    );
    for share in steps(0.15, 0.95, 8) {
        let [left, right] = [0, 1].map(|leg| feet[leg].lerp(tops[leg], share));
        sketch.pole(left, right, 0.03, POLE.inked(0.5));
    }
}
