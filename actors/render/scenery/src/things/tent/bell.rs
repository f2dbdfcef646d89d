//! A low wall under a striped cone, with a pennant on its pole.

use glam::{Vec3, vec3};

use super::{Cloths, TUCKED, belongings, door, foot, guy, seam, sew};
use crate::paint::Paint;
use crate::path::{steps, up};
use crate::sketch::{Grid, Sketch};

/// Heights, in metres.
const WALL: f32 = 0.36;
const PEAK: f32 = 1.7;
/// The share of the way up that the wall takes.
const EAVES: f32 = 0.2;
const GORES: usize = 10;
const GORE: f32 = 360.0 / GORES as f32;

/// By its bearing and the share of the way up.
fn skin(bearing: f32, rise: f32) -> Vec3 {
    let (wall, roof) = ((rise / EAVES).min(1.0), ((rise - EAVES) / (1.0 - EAVES)).max(0.0));
    let height = (WALL + TUCKED) * wall + (PEAK - WALL) * roof.powf(1.25) - TUCKED;
    foot(bearing) * (1.0 - roof) + up(height)
}

pub(super) fn draw(sketch: &mut Sketch, cloths: Cloths) {
    let Cloths { canvas, trim, hem, .. } = cloths;
    let stripes = [canvas, sketch.luck.pick(&[trim, trim, canvas.toned(0.9)])];
    for (edge, paint) in steps(GORE / 2.0, 360.0 - GORE / 2.0, GORES).zip(stripes.iter().cycle()) {
        let gore = |across: f32, rise: f32| skin(edge + GORE * across, rise);
        let strips =
            [(0.13, 2, canvas.toned(0.85)), (EAVES, 2, hem), (0.85, 4, *paint), (1.0, 2, hem)];
        sew(sketch, 2, &strips, gore);
        seam(sketch, 6, 0.4, |rise| gore(0.0, rise));
        guy(sketch, gore(0.0, EAVES), foot(edge) * 1.28);
    }
    seam(sketch, GORES + 1, 0.7, |share| skin(GORE / 2.0 + 360.0 * share, EAVES));
    // The door stands upright, in a porch that runs back into the cone.
    let (sill, top) = (foot(180.0) + vec3(0.5, -TUCKED, 0.0), foot(180.0) + up(1.1));
    for sill in [sill, sill.with_x(-sill.x)] {
        sketch.polygon(&[sill, skin(180.0, 0.75), top], trim.sheet().inked(0.5));
    }
    door(sketch, cloths, 1.0, |x, y| vec3(x * sill.x, y * top.y, top.z));
    belongings::pennant(sketch, up(PEAK - 0.1), 0.6);
}

pub(super) fn far(sketch: &mut Sketch, canvas: Paint) {
    let cone = Grid::new(7, 2, |turn, rise| skin(360.0 * turn, rise) * vec3(1.1, 1.0, 1.1));
    sketch.surface(&cone, canvas);
}
