//! What stands in a Berlin street, and what closes its ends.

use glam::{Mat3, Vec3, vec2, vec3};

use super::walls;
use crate::lettering;
use crate::paint::{BRICK, CREAM, IRON, Paint, RED, STONE, ZINC, rgb};
use crate::path::{SIDES, bays, corners, polar, steps, up};
use crate::sketch::Sketch;

const CAST_IRON: Paint = Paint::cloth(0x2c6058);

/// A length of pavement, which the ground shows through: the kerb at its front, and the joints of
/// the granite slabs down its middle.
pub fn kerb(sketch: &mut Sketch) {
    for x in bays(4.0, 1.0) {
        let granite = STONE.toned(sketch.luck.between(0.95, 1.25)).inked(0.5);
        sketch.block(vec3(x, -0.05, 1.56), vec3(0.98, 0.1, 0.28), granite);
        let slab = corners(vec3(x, 0.03, -0.3), 0.5, sketch.luck.between(0.66, 0.72));
        sketch.line(&[slab[0], slab[1]], 0.4);
        sketch.line(&[slab[1], slab[2]], 0.4);
        sketch.line(&[slab[2], slab[3]], 0.4);
    }
}

pub fn advertising_column(sketch: &mut Sketch) {
    let iron = CAST_IRON.inked(0.8);
    sketch.lathe(Vec3::ZERO, &[(0.0, 0.68), (0.35, 0.66), (0.42, 0.58)], iron);
    sketch.pole(up(0.4), up(3.0), 0.56, CREAM.inked(0.8));
    let cap = [(2.95, 0.6), (3.05, 0.78), (3.18, 0.78), (3.3, 0.45), (3.48, 0.1), (3.6, 0.0)];
    sketch.lathe(Vec3::ZERO, &cap, iron.sheet());
    for (turn, y) in steps(0.0, 315.0, 8).flat_map(|turn| [0.88, 1.7, 2.52].map(|y| (turn, y))) {
        sketch.at(up(y), turn, |sketch| {
            sketch.at(Vec3::Z * 0.55, 0.0, |sketch| {
                sketch.bent(Mat3::from_diagonal(vec3(0.78, 0.96, 1.0)), walls::bill);
            });
        });
    }
}

pub fn street_sign(sketch: &mut Sketch) {
    sketch.pole(Vec3::ZERO, up(2.75), 0.035, ZINC.inked(0.6));
    for turn in [0.0, 180.0] {
        sketch.at(up(2.72), turn, |sketch| {
            sketch.panel(Vec3::Z * 0.01, 1.8, 0.28, CREAM.glowing(-0.5).inked(0.8));
            lettering::word(
                sketch,
                vec3(0.0, 0.14, 0.02),
                0.135,
                "GROSSBEERENSTR",
                &[IRON.toned(0.5)],
            );
        });
    }
}

pub fn litter_bin(sketch: &mut Sketch) {
    sketch.pole(Vec3::Z * -0.16, vec3(0.0, 1.3, -0.16), 0.03, ZINC.inked(0.5));
    let bin = [(0.5, 0.0), (0.52, 0.15), (1.1, 0.19), (1.24, 0.13), (1.27, 0.0)];
    sketch.lathe(Vec3::ZERO, &bin, Paint::cloth(0xf87820).inked(0.7));
    sketch.panel(vec3(0.0, 0.98, 0.195), 0.2, 0.09, IRON);
}

/// Of a park: spears on a low wall.
pub fn railing(sketch: &mut Sketch) {
    sketch.block(up(-0.2), vec3(2.5, 0.65, 0.3), STONE.inked(0.7));
    sketch.block(Vec3::X * -1.1, vec3(0.34, 2.0, 0.36), BRICK.inked(0.8));
    sketch.frustum(vec3(-1.1, 2.0, 0.0), vec3(0.46, 0.2, 0.48), vec2(0.2, 0.2), STONE.inked(0.7));
    for x in bays(2.1, 0.17) {
        sketch.lathe(
            vec3(x + 0.15, 0.45, 0.0),
            &[(0.0, 0.015), (1.3, 0.015), (1.34, 0.035), (1.5, 0.0)],
            IRON,
        );
    }
    for y in [0.6, 1.6] {
        sketch.pole(vec3(-1.1, y, 0.0), vec3(1.3, y, 0.0), 0.02, IRON);
    }
}

pub fn roadworks(sketch: &mut Sketch) {
    for x in SIDES.map(|side| 0.9 * side) {
        sketch.block(Vec3::X * x, vec3(0.2, 0.1, 0.4), IRON.inked(0.5));
        sketch.pole(Vec3::X * x, vec3(x, 1.15, 0.0), 0.025, CREAM.inked(0.5));
    }
    for y in [0.3, 0.85] {
        for (x, paint) in bays(2.0, 0.25).zip([RED, CREAM].iter().cycle()) {
            sketch.panel(vec3(x, y, 0.03), 0.25, 0.22, paint.glowing(-0.45).sheet().inked(0.35));
        }
    }
    sketch.glow(vec3(0.9, 1.24, 0.0), 0.3, 0.07, 0xffa020);
}

/// The iron spire on the Kreuzberg, floodlit.
pub fn monument(sketch: &mut Sketch) {
    let iron = Paint::cloth(0x58a898).glowing(-0.45).inked(0.9);
    sketch.block(up(-2.0), vec3(4.0, 5.0, 4.0), STONE.inked(0.9));
    for (low, width, height) in [(3.0, 2.4, 4.0), (7.0, 1.4, 3.0)] {
        sketch.block(up(low), vec3(width, height, width), iron);
        for foot in corners(up(low), 0.6 * width, 0.6 * width) {
            sketch.lathe(foot, &[(0.0, 0.22), (height, 0.22), (height + 1.8, 0.0)], iron);
        }
    }
    sketch.frustum(up(10.0), vec3(1.1, 6.0, 1.1), vec2(0.08, 0.08), iron);
    sketch.block(up(16.0), vec3(0.14, 1.0, 0.14), iron);
    sketch.block(up(16.5), vec3(0.7, 0.14, 0.14), iron);
}

/// Bricked-up arches, with a yellow train waiting on top.
pub fn viaduct(sketch: &mut Sketch) {
    const DECK: f32 = 6.2;
    sketch.block(up(-0.2), vec3(30.0, DECK + 0.2, 4.0), BRICK.toned(1.1).inked(0.9));
    sketch.block(up(DECK), vec3(30.0, 0.5, 4.3), CAST_IRON.toned(1.3).inked(0.9));
    for x in bays(30.0, 6.0) {
        sketch.at(vec3(x, 0.0, 2.03), 0.0, arch);
    }
    for x in [-9.4, 0.0, 9.4] {
        sketch.at(vec3(x, DECK + 0.7, 0.6), 0.0, carriage);
    }
}

fn arch(sketch: &mut Sketch) {
    let infill = Paint::plaster(sketch.luck.pick(&[0x486878, 0x685078, 0x487060]));
    for (radius, z, paint) in [(2.6, 0.0, STONE.inked(0.8)), (2.25, 0.02, infill.inked(0.8))] {
        let bow = steps(0.0, 180.0, 13).map(|angle| polar(angle, radius) + vec3(0.0, 2.9, z));
        let feet = SIDES.map(|side| vec3(side * radius, 0.0, z));
        sketch.polygon(&feet.into_iter().chain(bow).collect::<Vec<_>>(), paint);
    }
    for x in steps(-1.6, 1.6, 6) {
        sketch.at(vec3(x, 1.5 + sketch.luck.stray(0.1), 0.03), 0.0, walls::bill);
    }
    sketch.glow(vec3(0.0, 4.0, 0.25), 0.8, 0.09, 0xffc060);
    sketch.lamp(vec3(0.0, 3.2, 1.2), 6.0, rgb(0xffc868));
}

fn carriage(sketch: &mut Sketch) {
    let yellow = Paint::cloth(0xf8c828).glowing(-0.6).inked(0.9);
    sketch.block(Vec3::ZERO, vec3(9.0, 2.3, 2.3), yellow);
    sketch.frustum(up(2.3), vec3(9.0, 0.35, 2.3), vec2(0.97, 0.6), ZINC.inked(0.8));
    for x in bays(8.6, 1.4) {
        sketch.panel(vec3(x, 1.1, 1.19), 1.05, 0.85, Paint::neon(0xf0f8d8).inked(0.9));
        if sketch.luck.chance(0.5) {
            let seat = vec3(x + sketch.luck.stray(0.12), 1.1, 1.21);
            sketch.panel(seat, 0.42, 0.3, IRON);
            sketch.disc(seat + up(0.44), Vec3::Z, 0.13, IRON);
        }
    }
}
