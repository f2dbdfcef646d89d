//! The nozzle, the watering can and the tape.

use glam::{Mat3, Vec3, vec3};
use scenery::paint::{BRASS, IRON, Paint, ZINC};
use scenery::path::{rounded, up};
use scenery::sketch::Sketch;

use crate::{Parts, Seen, Shape};

pub const SHAPES: &[Shape] =
    &[("nozzle", nozzle), ("watering_can", watering_can), ("duct_tape", duct_tape)];

pub const TAPE: Paint = Paint::cloth(0xb8bcc8);
const ORANGE: Paint = Paint::cloth(0xf08838).inked(0.45);
const ENAMEL: Paint = Paint::cloth(0x48a090).inked(0.6);
const WATER: Paint = Paint::cloth(0x68b8e0);

fn nozzle(_: &Seen, parts: &mut Parts) {
    parts.add((), |sketch, ()| {
        sketch.lathe(Vec3::ZERO, &[(-0.11, 0.017), (-0.085, 0.023), (-0.075, 0.018)], ORANGE);
        sketch.pole(up(-0.08), up(0.01), 0.018, IRON.toned(1.6).inked(0.45));
        sketch.lathe(
            Vec3::ZERO,
            &[(0.0, 0.018), (0.015, 0.025), (0.06, 0.023), (0.09, 0.013)],
            ORANGE,
        );
        sketch.drum(up(0.088), up(0.11), 0.012, BRASS.inked(0.4), IRON);
    });
}

fn watering_can(seen: &Seen, parts: &mut Parts) {
    parts.add(seen.item.fill.is_some(), |sketch, is_filled| {
        let belly = Mat3::from_diagonal(vec3(1.0, 1.0, 1.28));
        sketch
            .at(Vec3::Z * -0.11, 0.0, |sketch| sketch.bent(belly, |sketch| can(sketch, is_filled)));
        let (neck, mouth) = (vec3(0.0, 0.085, 0.258), vec3(0.0, 0.114, 0.288));
        sketch.taper(&[vec3(0.0, -0.15, -0.01), neck], [0.03, 0.014], ENAMEL);
        sketch.taper(&[neck, mouth], [0.014, 0.042], BRASS.inked(0.5));
        sketch.disc(mouth, (mouth - neck).normalize(), 0.042, BRASS.toned(0.8).inked(0.4));
        sketch.pole(vec3(0.0, 0.05, 0.0), vec3(0.0, 0.02, 0.18), 0.007, ENAMEL.inked(0.4));
        let bow = [
            (0.06, -0.01),
            (0.179, -0.04),
            (0.179, -0.21),
            (0.09, -0.3),
            (-0.05, -0.29),
            (-0.13, -0.23),
        ];
        sketch.taper(&rounded(&bow.map(|(y, z)| vec3(0.0, y, z))), [0.012; 2], ENAMEL.inked(0.5));
    });
}

/// Its belly, as if that were round.
fn can(sketch: &mut Sketch, is_filled: bool) {
    sketch.lathe(Vec3::ZERO, &[(-0.19, 0.1), (0.05, 0.095), (0.075, 0.07)], ENAMEL);
    sketch.disc(up(-0.19), Vec3::NEG_Y, 0.1, ENAMEL.toned(0.7));
    sketch.disc(up(0.075), Vec3::Y, 0.07, ZINC.inked(0.4));
    sketch.disc(up(0.077), Vec3::Y, 0.055, if is_filled { WATER } else { IRON });
    for y in [-0.17, -0.03] {
        sketch.pole(up(y), up(y + 0.018), 0.102, ZINC.toned(1.2));
    }
}

fn duct_tape(seen: &Seen, parts: &mut Parts) {
    /// The radius of its core, and what each strip adds.
    const ROLL: (f32, f32) = (0.037, 0.0009);
    parts.add(seen.item.portions.min(20), |sketch, strips| {
        let radius = ROLL.0 + ROLL.1 * f32::from(strips);
        sketch.pole(up(-0.025), up(0.025), radius, TAPE.inked(0.5));
        for side in [Vec3::Y, Vec3::NEG_Y] {
            sketch.disc(side * 0.025, side, radius, TAPE.toned(0.85).inked(0.4));
            sketch.disc(side * 0.026, side, ROLL.0, Paint::cloth(0xc89868));
            sketch.disc(side * 0.027, side, 0.85 * ROLL.0, IRON);
        }
    });
}
