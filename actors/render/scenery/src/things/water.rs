//! Taps: over a trough, and on a post.

use glam::{Vec3, vec2, vec3};

use crate::paint::{BLUE_BOARDS, BOARDS, BRASS, BRICK, CREAM, Paint, RED, ZINC};
use crate::path::{corners, polar, rounded, steps, up};
use crate::sketch::Sketch;

const WATER: Paint = Paint::cloth(0x68b8e0);

pub fn tap(sketch: &mut Sketch) {
    sketch.frustum(up(0.22), vec3(0.72, 0.3, 0.34), vec2(1.22, 1.35), ZINC.toned(1.15).inked(0.9));
    for x in [-0.3, 0.3] {
        sketch.block(vec3(x, -0.1, 0.0), vec3(0.14, 0.32, 0.44), BRICK.inked(0.7));
    }
    sketch.quad(corners(vec3(0.0, 0.53, 0.03), 0.38, 0.16), WATER.inked(0.5));
    sketch.block(vec3(0.0, 0.5, -0.2), vec3(0.88, 0.85, 0.06), BLUE_BOARDS.inked(0.9));
    sketch.close(|sketch| {
        let spout = [vec3(0.0, 0.92, -0.17), vec3(0.0, 0.93, 0.0), vec3(0.0, 0.83, 0.05)];
        sketch.taper(&spout, [0.025, 0.022], BRASS.inked(0.6));
        sketch.disc(vec3(0.0, 0.98, -0.06), Vec3::Y, 0.05, RED.sheet());
        let belly = steps(150.0, 390.0, 7).map(|angle| polar(angle, 0.07));
        let drop = belly.chain([up(0.15)]).map(|point| point + vec3(0.0, 1.14, -0.15));
        sketch.polygon(&drop.collect::<Vec<_>>(), CREAM.glowing(-0.7));
    });
}

/// With one outlet for a hose, and one for everything else.
pub fn standpipe(sketch: &mut Sketch) {
    sketch.straight(|sketch| {
        sketch.block(Vec3::Z * -0.04, vec3(0.14, 1.02, 0.11), BOARDS.inked(0.8));
        sketch.block(vec3(0.0, 1.02, -0.03), vec3(0.2, 0.03, 0.16), BLUE_BOARDS.inked(0.7));
        sketch.pole(Vec3::Z * 0.04, vec3(0.0, 0.85, 0.04), 0.018, ZINC.inked(0.5));
        sketch.pole(vec3(-0.1, 0.85, 0.04), vec3(0.1, 0.85, 0.04), 0.02, ZINC.inked(0.5));
        for x in [-0.09, 0.09] {
            let bend = [vec3(x, 0.85, 0.04), vec3(x, 0.85, 0.15), vec3(x, 0.76, 0.155)];
            sketch.taper(&rounded(&bend), [0.018, 0.015], BRASS.inked(0.5));
            sketch.drum(vec3(x, 0.88, 0.09), vec3(x, 0.895, 0.09), 0.035, RED, RED.inked(0.4));
        }
    });
}
