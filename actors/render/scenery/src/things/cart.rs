//! A blue hay cart on red wheels, with its shaft along +x.

use glam::{Vec3, vec3};

use super::bales;
use crate::paint::{POLE, Paint};
use crate::path::{SIDES, polar, steps};
use crate::sketch::{Grid, Sketch};

const WHEEL: f32 = 0.52;

pub fn draw(sketch: &mut Sketch) {
    sketch.block(vec3(-0.5, 0.65, 0.0), vec3(3.1, 0.55, 1.3), Paint::planks(0x4f94b8).inked(1.0));
    for side in SIDES {
        sketch.pole(
            vec3(1.0, 0.7, 0.5 * side),
            vec3(2.08, 0.03, 0.62 * side),
            0.05,
            POLE.inked(0.8),
        );
        for x in [-1.5, 0.5] {
            wheel(sketch, vec3(x, WHEEL, 0.74 * side));
        }
    }
    for foot in [
        vec3(-1.3, 0.95, 0.15),
        vec3(0.1, 0.95, 0.2),
        vec3(-0.6, 0.95, -0.3),
        vec3(-0.65, 1.38, 0.05),
    ] {
        sketch.at(foot, sketch.luck.stray(10.0), bales::square);
    }
}

fn wheel(sketch: &mut Sketch, hub: Vec3) {
    let rim =
        Grid::new(13, 2, |turn, inwards| hub + polar(360.0 * turn, WHEEL * (1.0 - 0.2 * inwards)));
    sketch.surface(&rim, Paint::cloth(0xd8503a).sheet());
    sketch.line(rim.row(0), 1.0);
    for spoke in steps(0.0, 150.0, 6).map(|angle| polar(angle, 0.8 * WHEEL)) {
        sketch.close(|sketch| sketch.line(&[hub - spoke, hub + spoke], 0.9));
    }
}
