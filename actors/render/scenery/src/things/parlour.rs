//! The furniture of the living rooms and the hall, each with its back to a wall.

use glam::{Vec3, vec2, vec3};

use super::small;
use crate::paint::{
    BOARDS, BRASS, CREAM, FESTIVAL_COLOURS, FILAMENT, IRON, LAMPLIGHT, Paint, TIMBER,
};
use crate::path::{SIDES, bays, corners, polar, steps, up};
use crate::sketch::Sketch;

const WALNUT: Paint = Paint::planks(0x985c40);

/// A row of books that stands on a shelf, spines to the front.
fn books(sketch: &mut Sketch, foot: Vec3, width: f32) {
    let mut x = -width / 2.0;
    while x < width / 2.0 - 0.1 {
        let (thick, tall) = (sketch.luck.between(0.04, 0.1), sketch.luck.between(0.19, 0.29));
        let cloth =
            Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)).toned(sketch.luck.between(0.6, 1.0));
        if sketch.luck.chance(0.88) {
            let spine = foot + Vec3::X * (x + thick / 2.0);
            sketch.panel(spine, thick - 0.006, tall, cloth);
            sketch.panel(spine + vec3(0.0, 0.7 * tall, 0.004), thick - 0.016, 0.02, BRASS);
        }
        x += thick;
    }
}

pub fn bookcase(sketch: &mut Sketch) {
    sketch.panel(Vec3::Z * 0.02, 1.5, 1.95, TIMBER.toned(0.7));
    for side in SIDES {
        sketch.block(Vec3::X * 0.77 * side, vec3(0.06, 1.95, 0.36), WALNUT.inked(0.7));
    }
    sketch.frustum(up(1.92), vec3(1.6, 0.08, 0.36), vec2(1.06, 1.2), WALNUT.inked(0.7));
    for y in steps(0.06, 1.54, 5) {
        sketch.block(up(y), vec3(1.5, 0.04, 0.34), WALNUT.inked(0.5));
        books(sketch, vec3(0.0, y + 0.04, 0.13), 1.48);
    }
    sketch.at(vec3(0.45, 2.0, 0.0), 0.0, |sketch| small::pot_plant(sketch, 0.5));
}

/// Of green glazed tiles, with embers behind its door.
pub fn tiled_stove(sketch: &mut Sketch) {
    let glaze = Paint::cloth(0x3c8468);
    sketch.block(Vec3::ZERO, vec3(1.0, 0.18, 0.8), IRON.inked(0.7));
    for (low, size) in [(0.18, vec3(0.96, 0.9, 0.76)), (1.14, vec3(0.8, 0.68, 0.64))] {
        sketch.block(up(low), size, glaze.toned(0.65).inked(0.8));
        sketch.block(up(low + size.y), (size + 0.06).with_y(0.07), CREAM.inked(0.7));
        for (turn, width, z) in
            [(0.0, size.x, size.z), (90.0, size.z, size.x), (-90.0, size.z, size.x)]
        {
            let rows = bays(size.y, 0.225).map(|y| low + size.y / 2.0 + y - 0.1);
            for (x, y) in rows.flat_map(|y| bays(width, 0.22).map(move |x| (x, y))) {
                let tile = glaze.toned(sketch.luck.between(0.9, 1.3));
                sketch.at(Vec3::ZERO, turn, |it| {
                    it.panel(vec3(x, y, z / 2.0 + 0.005), 0.185, 0.195, tile)
                });
            }
        }
    }
    small::fire_door(sketch, vec3(0.0, 0.3, 0.37));
    let flue =
        [vec3(0.0, 1.88, 0.0), vec3(0.0, 2.3, 0.0), vec3(0.0, 2.45, -0.15), vec3(0.0, 2.45, -0.45)];
    sketch.taper(&flue, [0.08; 2], IRON.inked(0.6));
}

pub fn piano(sketch: &mut Sketch) {
    let case = Paint::planks(0x704038).inked(0.8);
    sketch.block(Vec3::Z * -0.13, vec3(1.46, 1.26, 0.34), case);
    sketch.block(vec3(0.0, 1.26, -0.12), vec3(1.5, 0.04, 0.38), case);
    sketch.block(vec3(0.0, 0.62, 0.17), vec3(1.46, 0.1, 0.26), case);
    sketch.block(vec3(0.0, 0.72, 0.2), vec3(1.3, 0.02, 0.17), CREAM.toned(1.1).inked(0.4));
    for (_, x) in bays(1.26, 0.045).enumerate().filter(|(key, _)| ![2, 6].contains(&(key % 7))) {
        sketch.quad(corners(vec3(x, 0.745, 0.17), 0.012, 0.05), IRON.toned(0.6));
    }
    for side in SIDES {
        let leg = [(0.0, 0.03), (0.4, 0.055), (0.62, 0.035)];
        sketch.lathe(vec3(0.66 * side, 0.0, 0.24), &leg, case);
        sketch.panel(vec3(0.11 * side, 0.84, 0.05), 0.21, 0.29, CREAM.inked(0.5));
        sketch.pole(vec3(0.52 * side, 0.98, 0.1), vec3(0.52 * side, 1.14, 0.1), 0.016, CREAM);
        sketch.disc(vec3(0.52 * side, 0.97, 0.05), Vec3::Z, 0.05, BRASS);
    }
    sketch.at(vec3(-0.45, 1.3, -0.12), 0.0, |sketch| small::pot_plant(sketch, 0.55));
    small::lantern(sketch, vec3(0.5, 1.3, -0.12));
}

/// A painted cupboard under shelves of plates.
pub fn dresser(sketch: &mut Sketch) {
    let paint = Paint::planks(sketch.luck.pick(&[0x5890b0, 0x60a088]));
    sketch.block(Vec3::ZERO, vec3(1.54, 0.86, 0.46), paint.inked(0.8));
    sketch.block(up(0.86), vec3(1.6, 0.04, 0.5), BOARDS.toned(1.2).inked(0.7));
    sketch.block(vec3(0.0, 0.9, -0.21), vec3(1.5, 1.05, 0.04), paint.toned(0.7));
    sketch.frustum(
        vec3(0.0, 1.92, -0.1),
        vec3(1.54, 0.08, 0.28),
        vec2(1.05, 1.2),
        paint.inked(0.7),
    );
    for side in SIDES {
        sketch.block(vec3(0.75 * side, 0.9, -0.1), vec3(0.04, 1.02, 0.26), paint.inked(0.6));
        sketch.panel(vec3(0.37 * side, 0.1, 0.235), 0.62, 0.66, paint.toned(1.2).inked(0.5));
        let heart = vec3(0.37 * side, 0.43, 0.24);
        for angle in steps(90.0, 378.0, 5) {
            sketch.disc(heart + polar(angle, 0.09), Vec3::Z, 0.05, Paint::cloth(0xe87078));
        }
        sketch.disc(heart + Vec3::Z * 0.004, Vec3::Z, 0.05, BRASS);
    }
    for y in [1.22, 1.56] {
        sketch.block(vec3(0.0, y, -0.1), vec3(1.46, 0.03, 0.22), paint.inked(0.5));
        for x in bays(1.4, 0.28) {
            sketch.disc(vec3(x, y + 0.15, -0.14), Vec3::Z, 0.12, CREAM.inked(0.4));
            sketch.disc(vec3(x, y + 0.15, -0.135), Vec3::Z, 0.06, Paint::cloth(0x5880c8));
        }
    }
    small::pot(sketch, vec3(-0.4, 0.9, 0.05), 0.11, CREAM);
    [0.3, 0.45].into_iter().for_each(|x| small::bottle(sketch, vec3(x, 0.9, 0.05)));
}

pub fn long_case_clock(sketch: &mut Sketch) {
    let case = WALNUT.inked(0.8);
    sketch.block(Vec3::ZERO, vec3(0.5, 0.45, 0.35), case);
    sketch.block(up(0.45), vec3(0.38, 1.05, 0.28), case);
    sketch.block(up(1.5), vec3(0.5, 0.48, 0.35), case);
    sketch.frustum(up(1.98), vec3(0.56, 0.12, 0.39), vec2(0.2, 0.9), case);
    sketch.panel(vec3(0.0, 0.6, 0.145), 0.24, 0.8, IRON.inked(0.5));
    sketch.panel(vec3(0.0, 0.8, 0.15), 0.015, 0.6, BRASS);
    sketch.disc(vec3(0.0, 0.78, 0.155), Vec3::Z, 0.08, BRASS);
    let hub = vec3(0.0, 1.74, 0.18);
    sketch.disc(hub, Vec3::Z, 0.18, CREAM.inked(0.6));
    sketch.line(&[hub + polar(200.0, 0.1), hub, hub + polar(70.0, 0.15)], 0.6);
}

/// Coats on pegs, over a row of rubber boots.
pub fn coat_rack(sketch: &mut Sketch) {
    sketch.block(vec3(0.0, 0.0, -0.16), vec3(1.3, 1.8, 0.03), BOARDS.inked(0.7));
    sketch.block(vec3(0.0, 1.8, -0.03), vec3(1.3, 0.04, 0.3), BOARDS.inked(0.7));
    for x in bays(1.25, 0.31) {
        let (cloth, hem) =
            (Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)), sketch.luck.between(0.6, 0.95));
        let coat = [(hem, 0.17), (1.3, 0.15), (1.5, 0.14), (1.6, 0.06), (1.68, 0.02)];
        sketch.lathe(vec3(x, 0.0, -0.08), &coat, cloth.inked(0.7));
        sketch.line(&[vec3(x, hem, 0.1), vec3(x + 0.02, 1.5, 0.07)], 0.4);
        let rubber = Paint::cloth(sketch.luck.pick(&[0x487850, 0xe8b838, 0xc84840])).inked(0.5);
        for heel in SIDES.map(|side| vec3(x + 0.06 * side, 0.0, -0.04)) {
            sketch.pole(heel, heel + up(0.34), 0.052, rubber);
            sketch.lump(heel + vec3(0.0, 0.04, 0.09), vec3(0.05, 0.05, 0.11), rubber);
        }
    }
    let hat = [(0.0, 0.19), (0.02, 0.1), (0.11, 0.085), (0.13, 0.0)];
    sketch.lathe(vec3(0.3, 1.84, 0.0), &hat, Paint::cloth(0xe8c878).inked(0.6));
}

pub fn floor_lamp(sketch: &mut Sketch) {
    sketch.lathe(
        Vec3::ZERO,
        &[(0.0, 0.18), (0.05, 0.03), (1.45, 0.018)],
        BRASS.toned(0.8).inked(0.5),
    );
    let silk = Paint::cloth(0xf8c070).glowing(0.7).sheet().inked(0.6);
    sketch.lathe(Vec3::ZERO, &[(1.36, 0.25), (1.7, 0.13)], silk);
    sketch.glow(up(1.45), 0.5, 0.0, FILAMENT);
    sketch.lamp(up(1.3), 3.2, LAMPLIGHT);
}

pub fn house_plant(sketch: &mut Sketch) {
    small::pot_plant(sketch, 1.2);
}

/// With a lace mat, tea things and a pile of books.
pub fn coffee_table(sketch: &mut Sketch) {
    super::furniture::table(sketch, vec3(1.1, 0.46, 0.6), WALNUT);
    sketch.disc(vec3(-0.15, 0.464, 0.0), Vec3::Y, 0.24, CREAM);
    small::pot(sketch, vec3(-0.15, 0.465, 0.0), 0.09, Paint::cloth(0x5880c8));
    for y in [0.46, 0.5] {
        let cloth = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)).inked(0.4);
        sketch.at(vec3(0.3, y, 0.0), sketch.luck.stray(20.0), |it| {
            it.block(Vec3::ZERO, vec3(0.2, 0.04, 0.28), cloth)
        });
    }
}
