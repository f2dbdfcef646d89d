//! One length of a picket fence.

use glam::vec3;

use crate::paint::Paint;
use crate::path::bays;
use crate::sketch::{Detail, Sketch};

const WOOD: Paint = Paint::bark(0xe0ccb0);

pub fn draw(sketch: &mut Sketch) {
    sketch.detail(Detail::Near, |sketch| {
        for y in [0.3, 0.8] {
            sketch.panel(vec3(0.0, y, -0.03), 2.4, 0.07, WOOD.toned(0.85).sheet());
        }
        for x in bays(2.4, 0.24) {
            let top = vec3(x + sketch.luck.stray(0.015), sketch.luck.between(0.95, 1.1), 0.0);
            let (left, right) = (vec3(x - 0.055, -0.1, 0.0), vec3(x + 0.055, -0.1, 0.0));
            let outline = [left, right, top + vec3(0.055, 0.0, 0.0), top + vec3(-0.055, 0.05, 0.0)];
            sketch.polygon(&outline, WOOD.toned(sketch.luck.between(0.85, 1.12)).sheet());
            sketch.line(&outline[1..3], 0.6);
        }
    });
}
