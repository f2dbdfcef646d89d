//! The first-aid box.

use glam::{Vec3, vec3};
use scenery::paint::{CREAM, IRON, Paint};
use scenery::path::{SIDES, rounded};
use scenery::sketch::Sketch;

use crate::{Parts, Seen, Shape};

pub const SHAPES: &[Shape] = &[("first_aid_box", first_aid_box)];

const GREEN: Paint = Paint::cloth(0x2fa060).inked(0.6);

fn first_aid_box(_: &Seen, parts: &mut Parts) {
    parts.add((), |sketch, ()| {
        sketch.block(vec3(0.0, -0.1, 0.0), vec3(0.3, 0.17, 0.11), GREEN);
        let handle = [(-0.06, 0.07), (-0.05, 0.1), (0.05, 0.1), (0.06, 0.07)];
        sketch.cord(&rounded(&handle.map(|(x, y)| vec3(x, y, 0.0))), [0.008; 2], IRON);
        for side in SIDES {
            sketch.at(vec3(0.0, -0.015, 0.057 * side), 90.0 - 90.0 * side, |it| {
                cross(it, 0.055, CREAM)
            });
        }
    });
}

/// On a wall that faces +z.
fn cross(sketch: &mut Sketch, arm: f32, paint: Paint) {
    for way in [Vec3::X, Vec3::Y] {
        sketch.strip(-arm * way, arm * way, 0.68 * arm, paint);
    }
}
