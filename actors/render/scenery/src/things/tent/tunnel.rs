//! Cloth drawn over a row of hoops, which get lower towards the back.

use std::f32::consts::PI;

use glam::{FloatExt, Mat3, Vec3, vec3};

use super::{Cloths, HALF_LENGTH, HALF_WIDTH, HEIGHT, TUCKED, door, gable, guy, seam, sew};
use crate::paint::Paint;
use crate::path::{SIDES, steps};
use crate::sketch::{Grid, Sketch};

/// From the front: where each stands and how high it is, as shares of the tent's measures.
const HOOPS: [(f32, f32); 4] = [(1.0, 0.92), (0.35, 1.0), (-0.35, 0.9), (-1.0, 0.5)];

/// On the right half of a hoop.
fn arc((along, height): (f32, f32), rise: f32) -> Vec3 {
    let (sin, cos) = (rise * PI / 2.0).sin_cos();
    let width = HALF_WIDTH * 0.75.lerp(1.0, height);
    vec3(width * cos, (height * HEIGHT + TUCKED) * sin - TUCKED, along * HALF_LENGTH)
}

pub(super) fn draw(sketch: &mut Sketch, cloths: Cloths) {
    let Cloths { canvas, trim, hem, .. } = cloths;
    for side in SIDES {
        sketch.bent(Mat3::from_diagonal(vec3(side, 1.0, 1.0)), |sketch| {
            for (&[front, back], paint) in HOOPS.array_windows().zip([canvas, trim, canvas]) {
                let bay = |across: f32, rise: f32| {
                    let slack = 1.0 - 0.05 * (PI * across).sin() * (3.0 * rise).min(1.0);
                    arc(front, rise).lerp(arc(back, rise), across) * vec3(slack, slack, 1.0)
                };
                sew(sketch, 3, &[(0.12, 2, hem), (1.0, 6, paint)], bay);
            }
            for hoop in HOOPS {
                seam(sketch, 7, 0.85, |rise| arc(hoop, rise));
            }
            for hoop in [HOOPS[0], HOOPS[2]] {
                guy(sketch, arc(hoop, 0.45), arc(hoop, 0.0).with_y(0.0) * 1.4);
            }
        });
    }
    ends(sketch, [0.0].into_iter().chain(steps(0.12, 1.0, 6)), canvas);
    door(sketch, cloths, 2.0, |x, y| vec3(0.6 * x, y, HALF_LENGTH + 0.02));
}

fn ends(sketch: &mut Sketch, rises: impl Iterator<Item = f32> + Clone, canvas: Paint) {
    for (turn, (_, height)) in [(0.0, HOOPS[0]), (180.0, HOOPS[3])] {
        let edge = rises.clone().map(|rise| arc((1.0, height), rise));
        sketch.at(Vec3::ZERO, turn, |sketch| gable(sketch, edge, canvas));
    }
}

pub(super) fn far(sketch: &mut Sketch, canvas: Paint) {
    let row = |rise| [HOOPS[0], HOOPS[3]].map(|hoop| arc(hoop, rise));
    sketch.surface(&Grid::of_rows(steps(0.0, 2.0, 5).map(row)), canvas);
    ends(sketch, steps(0.0, 1.0, 3), canvas);
}
