//! A dome tent's cover, with a door that is a real hole.

use std::f32::consts::PI;

use glam::{FloatExt, Vec2, Vec3, vec2, vec3};
use scenery::canvas::{seam, sew};
use scenery::paint::{Body, Paint};
use scenery::path::steps;
use scenery::sketch::{Grid, Sketch};

use super::cloths;
use super::dome::{GORES, gore, skin};
use crate::Bits;

/// The shares of the way up at which the hem, the arches and the stripe end.
const HEM: f32 = 0.05;
const ARCH: f32 = 0.52;
const STRIPE: f32 = 0.58;
/// How far it sags between the poles.
pub const SLACK: f32 = 0.05;
/// The share of the way up the door at which its flap is tied back.
const TIED: f32 = 0.25;
const FRONT: Vec2 = GORES[0];

/// The shares of the way across and up a side of a point in its arch, from -1 to 1 and from 0 to 1.
fn in_arch(across: f32, rise: f32) -> (f32, f32) {
    let height = 1.0 - (1.0 - rise).powf(1.6);
    (0.5 + 0.31 * across * (1.0 - height.powi(3)).max(0.0).sqrt(), HEM.lerp(ARCH, height))
}

/// It is pulled over from the back, and bunches along its edge until it is down in front.
pub fn cloth(sketch: &mut Sketch, (Bits(size), Bits(share), dye): (Bits<Vec3>, Bits<f32>, u32)) {
    let (canvas, trim) = cloths(dye);
    let hem = Paint { colour: canvas.colour * vec3(0.55, 0.52, 0.68), ..canvas };
    let (edge, is_on) = (-(PI * share).cos(), share >= 1.0);
    let over = |floor: Vec2| skin(size, floor.with_y(floor.y.min(edge)), SLACK);
    for side in GORES.into_iter().filter(|side| edge > 0.0 || *side != FRONT) {
        let cloth = |(across, rise): (f32, f32)| over(gore(side, across, rise));
        let band = |low: f32, high: f32| move |across, rise| cloth((across, low.lerp(high, rise)));
        sketch.surface(&Grid::new(7, 2, band(0.0, HEM)), hem);
        sketch.surface(&Grid::new(9, 2, band(ARCH, STRIPE)), trim);
        sew(sketch, 9, &[(1.0, 6, canvas)], band(STRIPE, 1.0));
        for pole in [0.0, 1.0] {
            let wall = Grid::new(4, 9, |across, rise| {
                let (arch, height) = in_arch(2.0 * pole - 1.0, rise);
                cloth((arch.min(pole).lerp(arch.max(pole), across), height))
            });
            sketch.surface(&wall, canvas.with(Body::Sail(0.08)));
        }
        if side != FRONT || !is_on {
            let panel = Grid::new(7, 9, |across, rise| cloth(in_arch(2.0 * across - 1.0, rise)));
            let paint = Paint { colour: canvas.colour.lerp(hem.colour, 0.45), ..canvas };
            sketch.surface(&panel, paint.with(Body::Sail(0.14)));
        }
        seam(sketch, 11, 0.95, |rise| cloth((0.0, rise)) * 1.004);
        if is_on {
            let weight = if side == FRONT { 0.75 } else { 0.4 };
            for edge in [-1.0, 1.0] {
                seam(sketch, 9, weight, |rise| cloth(in_arch(edge, rise)) * 1.004);
            }
            seam(sketch, 7, 0.5, |across| cloth((across, 0.0)));
            creases(sketch, |across, rise| cloth((across, rise)) * 1.012);
        }
    }
    if !is_on {
        let thickness = 0.035 + 0.03 * (1.0 - share);
        let bunch = |x: f32| (over(vec2(x, edge)), thickness + 0.012 * (17.0 * x).sin());
        let spine: Vec<_> = steps(0.0, PI, 15).map(f32::cos).map(bunch).collect();
        sketch.tube(&spine, canvas.toned(1.08).inked(0.6));
    }
}

/// Where the poles pull at a side.
fn creases(sketch: &mut Sketch, side: impl Fn(f32, f32) -> Vec3) {
    sketch.close(|sketch| {
        for (pole, inwards) in [(0.0, 1.0), (1.0, -1.0)] {
            for (reach, drop) in [(0.08, 0.2), (0.14, 0.1)] {
                let across = |along: f32| pole + inwards * reach * (0.15 + along);
                seam(sketch, 4, 0.3, |along| side(across(along), 0.42 - drop * along));
            }
        }
    });
}

/// Zipped shut, or tied back to show the dusk inside.
pub fn door(sketch: &mut Sketch, (Bits(size), dye, is_zipped): (Bits<Vec3>, u32, bool)) {
    let (canvas, trim) = cloths(dye);
    let front = |(across, rise): (f32, f32)| skin(size, gore(FRONT, across, rise), SLACK);
    if is_zipped {
        let flap = Grid::new(5, 9, |across, rise| front(in_arch(2.0 * across - 1.0, rise)));
        sketch.surface(&flap, trim);
        return sketch.line(&flap.column(2), 0.45);
    }
    let dusk = Paint { colour: canvas.colour.lerp(vec3(0.3, 0.2, 0.36), 0.7) * 0.8, ..canvas };
    for side in GORES.into_iter().filter(|side| *side != FRONT) {
        let lining = |across: f32, rise| skin(size * 0.93, gore(side, 1.0 - across, rise), 0.1);
        sketch.surface(&Grid::new(5, 7, lining), dusk);
    }
    let flap = Grid::new(4, 9, |across, rise| {
        let width = 0.14 + 1.5 * (rise - TIED).max(0.0).powi(2) + 1.3 * (TIED - rise).max(0.0);
        let proud = 0.02 + 0.03 * (PI * across).sin();
        front(in_arch(1.05 - width * (1.0 - across), rise)) + Vec3::Z * proud
    });
    sketch.surface(&flap, trim.with(Body::Sail(0.04)));
    sketch.line(&flap.column(0), 0.5);
    sketch.line(flap.row(2), 0.9);
}
