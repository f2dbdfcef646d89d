//! A dome tent as it goes up: the groundsheet, two crossed poles with the inner tent, and the cover.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{FloatExt, Vec2, Vec3, vec2, vec3};
use scenery::canvas::{seam, sew};
use scenery::paint::{Body, CREAM, IRON, Paint};
use scenery::path::{SIDES, steps, up};
use scenery::sketch::{Grid, Sketch};

use super::cloths;
use crate::Bits;

const INNER: Paint = Paint::cloth(0xf6e2a8);
const GAUZE: Paint = Paint::cloth(0xa8a0b0);
const TARPAULIN: Paint = Paint::cloth(0x56688c);
const INSIDE: Paint = Paint::cloth(0x402c48);
/// Metres above the foot of the groundsheet, which lies on grass.
const FLOOR: f32 = 0.035;
/// How pointed the poles' arcs are, where 0.5 is a half circle.
const ARC: f32 = 0.62;
/// The directions of its four sides, the front first.
const GORES: [Vec2; 4] = [Vec2::Y, Vec2::X, Vec2::NEG_Y, Vec2::NEG_X];
/// The share of the poles' stage in which they are threaded, before they are bent up.
const THREADING: f32 = 0.25;

#[derive(Hash)]
pub enum Doorway {
    Zipped,
    /// With the dyes of the bedding that shows.
    Open {
        bag: Option<u32>,
        mat: Option<u32>,
    },
}

/// The cloth over a point of the floor, which runs from -1 to 1 each way. It sags between the poles.
pub fn skin(size: Vec3, over: Vec2, slack: f32) -> Vec3 {
    let (out, aside) = (over.abs().max_element().min(1.0), over.abs().min_element());
    let between = 1.0 - (aside / out.max(1e-3)).min(1.0).powi(2);
    let height = (1.0 - out * out).powf(ARC) * (1.0 - slack * between * out);
    vec3(over.x / 2.0, height, over.y / 2.0) * size + up(FLOOR * out)
}

/// The point of the floor under a side, by the shares of the way across and up.
fn gore(side: Vec2, across: f32, rise: f32) -> Vec2 {
    (side - side.perp() * (2.0 * across - 1.0)) * (rise * FRAC_PI_2).cos().max(0.0)
}

/// A point of the front, so many metres from its middle and from the ground, and a little before it.
fn on_front(size: Vec3, at: Vec2, proud: f32) -> Vec3 {
    let out = (1.0 - (at.y / size.y).clamp(0.0, 1.0).powf(1.0 / ARC)).sqrt();
    vec3(at.x, at.y + FLOOR, out * size.z / 2.0 + proud)
}

/// The door's arch, by the shares of the way across and up.
fn arch(size: Vec3, across: f32, rise: f32) -> Vec2 {
    let (height, width) = (rise * FRAC_PI_2).sin_cos();
    vec2((across - 0.5) * 0.56 * size.x * width.max(0.0).powf(0.8), 0.02 + 0.68 * size.y * height)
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
            sketch.taper(&path, [0.011; 2], IRON.inked(0.4));
        }
    }
}

/// It is pulled over from the back, and bunches along its edge until it is down in front.
pub fn cover(sketch: &mut Sketch, (Bits(size), Bits(share), dye): (Bits<Vec3>, Bits<f32>, u32)) {
    /// The shares of the way up at which the hem, the walls and the stripe end.
    const BANDS: [f32; 3] = [0.06, 0.5, 0.57];
    let (canvas, trim) = cloths(dye);
    let hem = Paint { colour: canvas.colour * vec3(0.55, 0.52, 0.68), ..canvas };
    let edge = -(PI * share).cos();
    let cloth = |over: Vec2| skin(size, over.with_y(over.y.min(edge)), 0.05);
    for side in GORES.into_iter().filter(|side| edge > 0.0 || *side != Vec2::Y) {
        let walls = if side.x == 0.0 { canvas } else { canvas.toned(0.9) };
        let strips =
            [(BANDS[0], 2, hem), (BANDS[1], 6, walls), (BANDS[2], 2, trim), (1.0, 5, canvas)];
        sew(sketch, 9, &strips, |across, rise| cloth(gore(side, across, rise)));
        seam(sketch, 11, 0.9, |rise| cloth(gore(side, 0.0, rise)) * 1.004);
        if share >= 1.0 {
            seam(sketch, 7, 0.5, |across| cloth(gore(side, across, 0.0)));
            creases(sketch, |across, rise| cloth(gore(side, across, rise)) * 1.012);
        }
    }
    if share < 1.0 {
        let bunch = |x: f32| {
            (cloth(vec2(x, edge)), 0.035 + 0.03 * (1.0 - share) + 0.012 * (17.0 * x).sin())
        };
        let across = steps(0.0, PI, 15).map(f32::cos);
        return sketch.tube(&across.map(bunch).collect::<Vec<_>>(), canvas.toned(1.08).inked(0.6));
    }
    for side in [Vec2::X, Vec2::NEG_X] {
        let vent = Grid::new(4, 3, |across, rise| {
            cloth(gore(side, 0.5 + (across - 0.5) * (0.34 - 0.1 * rise), 0.3 + 0.13 * rise)) * 1.02
        });
        sketch.surface(&vent, INSIDE.toned(1.6));
        sketch.line(vent.row(2), 0.8);
    }
}

/// Where the poles pull at a side.
fn creases(sketch: &mut Sketch, side: impl Fn(f32, f32) -> Vec3) {
    sketch.close(|sketch| {
        for (pole, inwards) in [(0.0, 1.0), (1.0, -1.0)] {
            for (reach, drop) in [(0.1, 0.2), (0.16, 0.1)] {
                seam(sketch, 4, 0.3, |it| {
                    side(pole + inwards * reach * (0.15 + it), 0.4 - drop * it)
                });
            }
        }
    });
}

pub fn door(sketch: &mut Sketch, (Bits(size), dye, doorway): (Bits<Vec3>, u32, Doorway)) {
    let (_, trim) = cloths(dye);
    let opening = Grid::new(5, 8, |across, rise| on_front(size, arch(size, across, rise), 0.015));
    let is_zipped = matches!(doorway, Doorway::Zipped);
    sketch.surface(&opening, if is_zipped { trim } else { INSIDE });
    [0, 4].into_iter().for_each(|side| sketch.line(&opening.column(side), 0.7));
    let Doorway::Open { bag, mat } = doorway else { return sketch.line(&opening.column(2), 0.45) };

    let flap = Grid::new(3, 8, |across, rise| {
        let gathered = 0.06 + 0.9 * (rise - 0.2).max(0.0).powi(2) + 0.7 * (0.2 - rise).max(0.0);
        let proud = 0.03 + 0.02 * (PI * across).sin();
        on_front(size, arch(size, 1.03 - gathered * (1.0 - across) * 1.5, rise), proud)
    });
    sketch.surface(&flap, trim.with(Body::Sail(0.04)));
    sketch.line(&flap.column(0), 0.5);

    let sill = on_front(size, vec2(-0.06 * size.x, 0.02), 0.0);
    if let Some(dye) = mat {
        sketch.block(sill, vec3(0.48, 0.025, 0.3), Paint::plaster(dye).toned(1.1).inked(0.5));
    }
    if let Some(dye) = bag {
        let quilt =
            [(-0.1, 0.17), (0.02, 0.175), (0.04, 0.155), (0.1, 0.15), (0.15, 0.09), (0.16, 0.0)];
        let quilt = quilt.map(|(z, radius)| (Vec3::Z * z, radius));
        sketch.at(sill + up(0.11), 0.0, |sketch| {
            let flattened = glam::Mat3::from_diagonal(vec3(1.1, 0.52, 1.0));
            sketch.bent(flattened, |sketch| sketch.tube(&quilt, Paint::cloth(dye).inked(0.4)));
        });
    }
    sketch.close(|sketch| {
        sketch.lump(on_front(size, arch(size, 1.0, 0.2), 0.06), Vec3::splat(0.02), CREAM)
    });
}
