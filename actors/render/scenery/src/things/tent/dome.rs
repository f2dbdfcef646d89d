//! Two crossed poles, under a fly sheet that hangs in arcs between them.

use std::f32::consts::PI;

use glam::{Vec3, vec3};

use super::{Cloths, HEIGHT, TUCKED, door, foot, guy, seam, sew};
use crate::paint::Paint;
use crate::path::{steps, up};
use crate::sketch::{Grid, Sketch};

/// The share of the way up at which the fly sheet is hooked to the poles.
const FLY: f32 = 0.3;

/// By its bearing and the share of the way up.
fn skin(bearing: f32, rise: f32) -> Vec3 {
    let (sin, cos) = (rise * PI / 2.0).sin_cos();
    foot(bearing) * cos.max(0.0).powf(1.15) + up((HEIGHT + TUCKED) * sin - TUCKED)
}

pub(super) fn draw(sketch: &mut Sketch, cloths: Cloths) {
    let Cloths { canvas, trim, hem, .. } = cloths;
    let [walls, fly] =
        sketch.luck.pick(&[[canvas, trim], [trim, canvas], [canvas.toned(0.8), canvas]]);
    for pole in steps(45.0, 315.0, 4) {
        // Only the fly's edge arches; the hem and the top stay level.
        let gore = |across: f32, rise: f32| {
            let arch = 0.24 * (PI * across).sin() * ((rise - 0.08) / (FLY - 0.08)).clamp(0.0, 1.0);
            skin(pole + 90.0 * across, rise + arch * ((1.0 - rise) / (1.0 - FLY)).min(1.0))
        };
        sew(sketch, 6, &[(0.08, 2, hem), (FLY, 4, walls), (1.0, 5, fly)], gore);
        seam(sketch, 9, 0.95, |rise| gore(0.0, rise));
        seam(sketch, 6, 0.45, |across| gore(across, FLY));
        guy(sketch, gore(0.0, 0.42), foot(pole) * 1.42);
    }
    for side in [90.0, 270.0] {
        let window = Grid::new(3, 2, |across, rise| {
            skin(side + (across - 0.5) * (30.0 - 16.0 * rise), 0.27 + 0.15 * rise) * 1.015
        });
        sketch.surface(&window, cloths.inside.toned(1.5));
    }
    let front = |x: f32, y: f32| skin(180.0 + 25.0 * x, 0.5 * y) + vec3(0.0, 0.01, 0.035);
    door(sketch, cloths, 2.0, front);
}

pub(super) fn far(sketch: &mut Sketch, canvas: Paint) {
    sketch
        .surface(&Grid::new(7, 3, |turn, rise| skin(30.0 + 360.0 * turn, rise.powf(1.3))), canvas);
}
