//! What stands in the house and the garages, with its back to a wall.

use glam::{Vec3, vec2, vec3};

use super::{plumbing, small};
use crate::paint::{BOARDS, CREAM, FESTIVAL_COLOURS, IRON, PLANKS, Paint, RED, ZINC};
use crate::path::{SIDES, bays, corners, steps, up};
use crate::sketch::Sketch;

/// A top on four legs.
pub fn table(sketch: &mut Sketch, size: Vec3, paint: Paint) {
    sketch.block(up(size.y - 0.06), size.with_y(0.06), paint.inked(0.8));
    for foot in corners(Vec3::ZERO, size.x / 2.0 - 0.06, size.z / 2.0 - 0.06) {
        sketch.pole(foot, foot + up(size.y - 0.05), 0.035, paint.toned(0.8).inked(0.4));
    }
}

/// With a ladder back; no two are painted alike.
pub fn chair(sketch: &mut Sketch) {
    let paint = Paint::planks(sketch.luck.pick(&FESTIVAL_COLOURS));
    table(sketch, vec3(0.44, 0.46, 0.44), paint);
    for x in SIDES.map(|side| 0.18 * side) {
        sketch.pole(vec3(x, 0.44, -0.18), vec3(x, 0.94, -0.23), 0.025, paint.inked(0.5));
    }
    for (y, z) in [(0.62, -0.2), (0.8, -0.22)] {
        sketch.panel(vec3(0.0, y, z), 0.36, 0.09, paint.sheet().inked(0.5));
    }
}

pub fn dining_table(sketch: &mut Sketch) {
    table(sketch, vec3(4.2, 0.78, 1.0), PLANKS);
    sketch.close(chairs_and_plates);
}

fn chairs_and_plates(sketch: &mut Sketch) {
    sketch.quad(corners(up(0.79), 1.9, 0.2), RED);
    for x in bays(4.0, 1.0) {
        for side in SIDES {
            let turn = 90.0 - 90.0 * side + sketch.luck.stray(6.0);
            sketch.at(vec3(x, 0.0, -0.6 * side), turn, chair);
            sketch.disc(vec3(x, 0.8, 0.32 * side), Vec3::Y, 0.12, CREAM.inked(0.5));
        }
        small::bottle(sketch, vec3(x + 0.3, 0.79, 0.0));
    }
    small::lantern(sketch, up(0.79));
}

pub fn kitchen(sketch: &mut Sketch) {
    let cupboard = Paint::cloth(0x88b8a8);
    sketch.block(Vec3::X * -0.35, vec3(1.9, 0.86, 0.6), cupboard.inked(0.8));
    sketch.block(vec3(-0.35, 0.86, 0.0), vec3(1.9, 0.05, 0.65), PLANKS.inked(0.8));
    for x in bays(1.8, 0.6) {
        sketch.panel(vec3(x - 0.35, 0.12, 0.32), 0.5, 0.64, cupboard.toned(1.12).inked(0.6));
    }
    sketch.block(Vec3::X * 0.95, vec3(0.68, 0.9, 0.62), CREAM.inked(0.8));
    sketch.panel(vec3(0.95, 0.2, 0.33), 0.48, 0.42, IRON.inked(0.6));
    small::pot(sketch, vec3(0.25, 0.91, -0.08), 0.15, RED);
    small::pot(sketch, vec3(-1.05, 0.91, -0.1), 0.1, ZINC);
    sketch.quad(corners(vec3(-0.4, 0.915, 0.03), 0.3, 0.2), ZINC.inked(0.6));
    plumbing::spout(sketch, vec3(-0.4, 0.91, -0.22), vec2(0.3, 0.55));
    sketch.panel(vec3(0.8, 0.38, 0.345), 0.18, 0.36, Paint::cloth(0x6890c8).inked(0.4));
    for x in steps(0.75, 1.15, 4) {
        sketch.disc(vec3(x, 0.8, 0.32), Vec3::Z, 0.025, IRON);
    }
    sketch.block(vec3(-0.35, 1.5, -0.2), vec3(1.8, 0.04, 0.22), PLANKS.inked(0.6));
    for x in steps(-1.1, 0.4, 6) {
        small::bottle(sketch, vec3(x, 1.54, -0.2));
    }
}

/// Bare shelves; `fill` is given the height of each.
pub fn shelving(sketch: &mut Sketch, fill: impl Fn(&mut Sketch, f32)) {
    sketch.block(Vec3::Z * -0.19, vec3(1.8, 1.9, 0.03), BOARDS.toned(0.55));
    for side in SIDES {
        sketch.block(Vec3::X * 0.88 * side, vec3(0.04, 1.9, 0.42), BOARDS.inked(0.7));
    }
    sketch.block(up(1.86), vec3(1.76, 0.04, 0.4), BOARDS.inked(0.6));
    for y in steps(0.08, 1.43, 4) {
        sketch.block(up(y), vec3(1.76, 0.04, 0.4), BOARDS.inked(0.6));
        sketch.close(|sketch| fill(sketch, y + 0.04));
    }
}

/// Of tins, boxes and bottles.
pub fn shelf(sketch: &mut Sketch) {
    shelving(sketch, |sketch, y| {
        for foot in bays(1.65, 0.27).map(|x| vec3(x, y, 0.05)) {
            let paint = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)).inked(0.4);
            let (width, height) =
                (sketch.luck.between(0.14, 0.25), sketch.luck.between(0.14, 0.32));
            match sketch.luck.share() {
                ..0.35 => {
                    sketch.block(foot, vec3(width, height, 0.26), paint);
                    sketch.panel(foot + vec3(0.0, 0.4 * height, 0.135), 0.5 * width, 0.05, CREAM);
                }
                ..0.6 => sketch.drum(foot, foot + up(0.7 * height), 0.4 * width, paint, ZINC),
                ..0.72 => small::pot(sketch, foot, 0.11, paint),
                ..0.88 => small::bottle(sketch, foot),
                _ => (),
            }
        }
    });
}

/// With a board of tools over it.
pub fn workbench(sketch: &mut Sketch) {
    table(sketch, vec3(2.2, 0.92, 0.7), BOARDS);
    small::bottle_crate(sketch, Vec3::X * -0.5);
    sketch.block(vec3(0.5, 0.92, 0.0), vec3(0.5, 0.2, 0.24), RED.inked(0.7));
    sketch.block(vec3(0.0, 0.92, -0.32), vec3(2.1, 1.1, 0.03), PLANKS.inked(0.7));
    for x in bays(1.9, 0.24) {
        let (top, length) =
            (vec3(x, sketch.luck.between(1.7, 1.9), -0.28), sketch.luck.between(0.25, 0.55));
        // Only the marks that tools have left: those that can be taken are items.
        sketch.panel(top - up(length), 0.035, length, PLANKS.toned(0.8));
        sketch.panel(top, sketch.luck.between(0.06, 0.18), 0.07, PLANKS.toned(0.8));
    }
}

pub fn rug(sketch: &mut Sketch) {
    let dyes = sketch.luck.pick(&[[0xb84050, 0xf0c878, 0x3a8c98], [0x3a6ca0, 0xf8e8cc, 0xe08848]]);
    for (layer, dye) in (0..).map(|it: u8| f32::from(it)).zip([dyes[0], dyes[1], dyes[0]]) {
        let inset = 0.16 * layer;
        sketch
            .quad(corners(up(0.008 + 0.003 * layer), 2.0 - inset, 1.4 - inset), Paint::cloth(dye));
    }
    for x in bays(3.2, 1.0) {
        for (size, height, dye) in [(1.0, 0.017, dyes[2]), (0.45, 0.02, dyes[1])] {
            let diamond = [(0.0, 0.9), (0.5, 0.0), (0.0, -0.9), (-0.5, 0.0)];
            let diamond = diamond.map(|(right, z)| vec3(x + size * right, height, size * z));
            sketch.polygon(&diamond, Paint::cloth(dye));
        }
    }
}
