//! The old kind: canvas that sags between two poles.

use std::f32::consts::PI;

use glam::{Vec3, vec3};

use super::{
    COLOURS, Cloths, HALF_LENGTH, HALF_WIDTH, HEIGHT, TUCKED, door, gable, guy, seam, sew,
};
use crate::paint::{CREAM, Paint};
use crate::path::{SIDES, up};
use crate::sketch::Sketch;

const PEAK: Vec3 = vec3(0.0, HEIGHT, HALF_LENGTH);

/// The right slope, from the front to the back.
fn slope(across: f32, rise: f32) -> Vec3 {
    let along = 1.0 - 2.0 * across;
    let slack = 0.14 * (1.0 - along * along) * rise + 0.1 * (PI * rise).sin();
    let height = (HEIGHT + TUCKED) * rise - slack - TUCKED;
    vec3(HALF_WIDTH * (1.0 - rise), height, HALF_LENGTH * along)
}

pub(super) fn draw(sketch: &mut Sketch, cloths: Cloths) {
    let Cloths { canvas, trim, hem, .. } = cloths;
    let stripe = sketch.luck.pick(&[trim, trim, canvas.toned(0.85)]);
    for turn in [0.0, 180.0] {
        sketch.at(Vec3::ZERO, turn, |sketch| {
            sew(sketch, 5, &[(0.16, 2, hem), (0.26, 2, stripe), (1.0, 3, canvas)], slope);
            gable(
                sketch,
                [0.0, 0.16, 0.26, 0.63, 1.0].into_iter().map(|it| slope(0.0, it)),
                canvas,
            );
            for (edge, inwards) in [(0.0, 1.0), (1.0, -1.0)] {
                seam(sketch, 5, 1.0, |rise| slope(edge, rise));
                // The cloth creases where the poles pull it.
                for (reach, drop) in [(0.16, 0.6), (0.36, 0.42)] {
                    let crease = |it: f32| slope(edge + inwards * reach * it, 1.0 - drop * it);
                    seam(sketch, 3, 0.35, |share| crease(0.2 + 0.8 * share) + up(0.015));
                }
                let eye = slope(edge, 0.3);
                guy(sketch, eye, vec3(HALF_WIDTH + 0.35, 0.0, 1.2 * eye.z));
            }
            sketch.line(&[PEAK, PEAK + up(0.18)], 1.6);
        });
    }
    seam(sketch, 5, 1.0, |across| slope(across, 1.0));
    for side in SIDES {
        guy(sketch, PEAK + up(0.1), vec3(side * 0.8, 0.0, HALF_LENGTH + 0.5));
    }
    guy(sketch, PEAK.with_z(-PEAK.z) + up(0.1), vec3(0.1, 0.0, -HALF_LENGTH - 0.8));
    door(sketch, cloths, 1.0, |x, y| vec3(0.5 * x, 1.15 * y, HALF_LENGTH + 0.02));
    if sketch.luck.chance(0.45) {
        towel(sketch);
    }
}

/// Hung over the ridge to dry.
fn towel(sketch: &mut Sketch) {
    let (dyed, start) = (Paint::cloth(sketch.luck.pick(&COLOURS)), sketch.luck.between(0.2, 0.55));
    for (turn, from, drop) in [(0.0, start, 0.5), (180.0, 0.76 - start, 0.36)] {
        let cloth = |across: f32, rise: f32| {
            slope(from + 0.24 * across, 1.0 - drop * (1.0 - rise)) + up(0.06)
        };
        sketch.at(Vec3::ZERO, turn, |sketch| {
            sew(sketch, 2, &[(0.12, 2, dyed), (0.3, 2, CREAM), (1.0, 2, dyed)], cloth);
            let hem = [(0.0, 1.0), (0.0, 0.0), (1.0, 0.0), (1.0, 1.0)];
            sketch.line(&hem.map(|(across, rise)| cloth(across, rise)), 0.45);
        });
    }
}

pub(super) fn far(sketch: &mut Sketch, canvas: Paint) {
    for side in SIDES.map(|side| vec3(side, 1.0, side)) {
        let (foot, peak) = (slope(0.0, 0.0) * side, PEAK * side);
        sketch.polygon(&[foot, foot.with_z(-foot.z), peak.with_z(-peak.z), peak], canvas);
        sketch.polygon(&[foot.with_x(-foot.x), foot, peak], canvas.toned(0.8));
    }
}
