//! A dome tent as it goes up: the groundsheet, and two crossed poles with the inner tent.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{FloatExt, Vec2, Vec3, vec2, vec3};
use scenery::canvas::{seam, sew};
use scenery::paint::{IRON, Paint};
use scenery::path::{SIDES, steps, up};
use scenery::sketch::{Grid, Sketch};

use crate::Bits;

const INNER: Paint = Paint::cloth(0xf6e2a8);
const GAUZE: Paint = Paint::cloth(0xa8a0b0);
const TARPAULIN: Paint = Paint::cloth(0x56688c);
/// Metres above the foot of the groundsheet, which lies on grass.
pub const FLOOR: f32 = 0.035;
/// How pointed the poles' arcs are, where 0.5 is a half circle.
const ARC: f32 = 0.62;
/// The directions of its four sides, the front first.
pub const GORES: [Vec2; 4] = [Vec2::Y, Vec2::X, Vec2::NEG_Y, Vec2::NEG_X];
/// The share of the poles' stage in which they are threaded, before they are bent up.
const THREADING: f32 = 0.25;

/// The cloth over a point of the floor, which runs from -1 to 1 each way. It sags between the poles.
pub fn skin(size: Vec3, over: Vec2, slack: f32) -> Vec3 {
    let (out, aside) = (over.abs().max_element().min(1.0), over.abs().min_element());
    let between = 1.0 - (aside / out.max(1e-3)).min(1.0).powi(2);
    let height = (1.0 - out * out).powf(ARC) * (1.0 - slack * between * out);
    vec3(over.x / 2.0, height, over.y / 2.0) * size + up(FLOOR * out)
}

/// The point of the floor under a side, by the shares of the way across and up.
pub fn gore(side: Vec2, across: f32, rise: f32) -> Vec2 {
    (side - side.perp() * (2.0 * across - 1.0)) * (rise * FRAC_PI_2).cos().max(0.0)
}

/// It unrolls from the front.
pub fn groundsheet(
    sketch: &mut Sketch,
    (Bits(size), Bits(share), dye): (Bits<Vec3>, Bits<f32>, u32),
) {
    let (half, edge) = (size / 2.0, (size.z / 2.0 - 0.1).lerp(size.z / -2.0, share));
    let sheet = Grid::new(6, 8, |across, back| {
        let crease = 0.008 * (9.0 * across + 14.0 * back).sin();
        vec3((2.0 * across - 1.0) * half.x, FLOOR + crease, half.z.lerp(edge, back))
    });
    sketch.surface(&sheet, TARPAULIN.sheet());
    for border in [sheet.row(0).to_vec(), sheet.row(7).to_vec(), sheet.column(0), sheet.column(5)] {
        sketch.line(&border, 0.6);
    }
    if share < 1.0 {
        let radius = 0.025 + 0.06 * (1.0 - share).sqrt();
        let [left, right] = SIDES.map(|side| vec3(side * half.x, FLOOR + radius, edge));
        sketch.drum(left, right, radius, Paint::cloth(dye).inked(0.6), INNER.inked(0.5));
        sketch.disc(left, Vec3::NEG_X, radius, INNER.inked(0.5));
    }
}

/// It lies in folds until the poles are threaded, and then rises with them.
pub fn inner_tent(sketch: &mut Sketch, (Bits(size), Bits(share)): (Bits<Vec3>, Bits<f32>)) {
    let risen = ((share - THREADING) / (1.0 - THREADING)).clamp(0.0, 1.0);
    let frame = size * vec3(0.97, 0.09_f32.lerp(0.94, risen), 0.97);
    let hung = frame * 0.95;
    let cloth = |over: Vec2| {
        let folds =
            (7.0 * over.x + 3.0 * (4.0 * over.y).sin()).sin() + (9.0 * over.y - 2.0 * over.x).sin();
        let free = (1.0 - over.abs().max_element().powi(4)) * (1.0 - risen);
        skin(hung, over, 0.55_f32.lerp(0.1, risen)) + up(0.02 * free * (folds + 1.0) + 0.01)
    };
    for side in GORES {
        let strips = [(0.1, 2, TARPAULIN), (0.62, 6, INNER), (1.0, 4, GAUZE)];
        sew(sketch, 9, &strips, |across, rise| cloth(gore(side, across, rise)));
        seam(sketch, 9, 0.4, |across| cloth(gore(side, across, 0.62)) + up(0.006));
        seam(sketch, 9, 0.45, |rise| cloth(gore(side, 0.0, rise)) + up(0.006));
    }
    let zip = |along: f32| {
        let (sin, cos) = (PI * along).sin_cos();
        cloth(vec2(0.5 * cos, 0.99 - 0.3 * sin * sin)) + vec3(0.0, 0.01, 0.01)
    };
    seam(sketch, 13, 0.55, zip);

    for (number, side) in [0.0, 1.0].into_iter().zip(SIDES) {
        let threaded = (2.0 * share / THREADING - number).min(1.0);
        // A pole is as long flat as it is bent, so its ends stick out until it is.
        let along = |it: f32| {
            let out = (PI * it).cos();
            let point = skin(frame, vec2(side * out, out), 0.0) + up(0.03);
            point * Vec3::ONE.lerp(vec3(1.22, 1.0, 1.22), 1.0 - risen)
        };
        if threaded > 0.0 {
            let path: Vec<_> = steps(0.0, threaded, 15).map(along).collect();
            sketch.cord(&path, [0.011; 2], IRON.inked(0.4));
        }
    }
}
