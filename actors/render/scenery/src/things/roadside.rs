//! What stands beside a road.

use glam::{Mat3, Vec3, vec2, vec3};

use crate::lettering;
use crate::murals;
use crate::paint::{CREAM, FESTIVAL_COLOURS, IRON, LOG, Paint, RED, ZINC};
use crate::path::{SIDES, polar, up};
use crate::sketch::Sketch;

const YELLOW: Paint = Paint::cloth(0xffd040);

/// White, with a black band and a reflector.
pub fn marker_post(sketch: &mut Sketch) {
    sketch.frustum(up(-0.1), vec3(0.13, 1.1, 0.1), vec2(0.85, 0.7), CREAM.toned(1.1).inked(0.6));
    sketch.block(up(0.62), vec3(0.13, 0.24, 0.1), IRON);
    sketch.close(|sketch| sketch.block(up(0.67), vec3(0.04, 0.14, 0.11), YELLOW.glowing(-0.8)));
}

/// The yellow board with the hamlet's name.
pub fn place_sign(sketch: &mut Sketch) {
    for side in SIDES {
        let foot = vec3(0.85 * side, -0.2, 0.0);
        sketch.pole(foot, foot + up(2.6), 0.035, ZINC.inked(0.6));
    }
    for turn in [0.0, 180.0] {
        sketch.at(up(1.7), turn, |sketch| {
            sketch.panel(Vec3::Z * 0.04, 1.8, 0.7, IRON.inked(0.8));
            sketch.panel(vec3(0.0, 0.03, 0.05), 1.74, 0.64, YELLOW);
            lettering::word(sketch, vec3(0.0, 0.5, 0.06), 0.19, "HOMBURGS", &[IRON]);
            lettering::word(sketch, vec3(0.0, 0.2, 0.06), 0.19, "HOEHE", &[IRON]);
        });
    }
}

pub fn give_way(sketch: &mut Sketch) {
    sketch.pole(up(-0.2), up(2.55), 0.035, ZINC.inked(0.6));
    for (z, radius, paint) in [(0.04, 0.5, RED.sheet().inked(0.8)), (0.055, 0.3, CREAM)] {
        let corner = |angle| vec3(0.0, 2.35, z) + polar(angle, radius);
        sketch.polygon(&[30.0, 150.0, 270.0].map(corner), paint);
    }
}

pub fn letterbox(sketch: &mut Sketch) {
    let tin = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)).inked(0.7);
    sketch.pole(up(-0.2), up(1.0), 0.05, LOG.inked(0.7));
    sketch.block(up(0.95), vec3(0.34, 0.27, 0.2), tin);
    sketch.frustum(up(1.22), vec3(0.42, 0.1, 0.28), vec2(0.1, 1.0), tin.toned(0.7));
    sketch.close(|sketch| sketch.panel(vec3(0.0, 1.12, 0.11), 0.22, 0.03, IRON));
}

/// A painted plank that points along +x, to the obstacle course.
pub fn course_arrow(sketch: &mut Sketch) {
    const OUTLINE: [(f32, f32); 5] =
        [(-0.7, -0.16), (0.6, -0.16), (0.85, 0.0), (0.6, 0.16), (-0.7, 0.16)];
    sketch.pole(up(-0.2), up(2.2), 0.055, LOG.inked(0.8));
    let board = Paint::planks(0x3a9c98).glowing(-0.3).sheet().inked(0.8);
    for (turn, z) in [(0.0, 0.07), (180.0, -0.07)] {
        sketch.polygon(&OUTLINE.map(|(x, y)| vec3(x, 1.95 + y, z)), board);
        sketch.at(vec3(0.0, 1.95, 1.2 * z), turn, |sketch| {
            lettering::word(sketch, Vec3::ZERO, 0.17, "PARCOURS", &[CREAM.glowing(-0.6)]);
        });
    }
}

/// On the road, drawn long so that it reads from a walker's height.
pub fn painting(sketch: &mut Sketch) {
    let mural = sketch.luck.pick(&[murals::flowers, murals::sunrise]);
    let flat = Mat3::from_cols(Vec3::X, Vec3::NEG_Z * 1.65, Vec3::Y * 0.4);
    sketch.at(Vec3::Z * 1.5, 0.0, |sketch| {
        sketch.bent(flat, |sketch| murals::fit(sketch, mural, Vec3::ZERO, vec2(3.4, 1.8)));
    });
}
