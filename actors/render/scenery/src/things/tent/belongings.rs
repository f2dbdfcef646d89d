//! What campers leave round a tent. All is low or thin, since nothing but the tent has a collider.

use glam::{Mat3, Vec3, vec3};

use super::{COLOURS, HALF_LENGTH, HALF_WIDTH};
use crate::Switch;
use crate::paint::{Body, CREAM, FESTIVAL_COLOURS, IRON, LAMPLIGHT, POLE, Paint, ZINC};
use crate::path::{SIDES, corners, steps, up};
use crate::sketch::{Detail, Sketch};
use crate::things::small;

/// Each is drawn about its foot, in a dye.
type Belonging = fn(&mut Sketch, Paint);

const BY_THE_DOOR: [Belonging; 7] = [cool_box, boots, bottles, rucksack, cooker, lantern, stool];
const ALONGSIDE: [Belonging; 6] = [blanket, blanket, mat, guitar, crate_of_beer, rucksack];
/// The share of tents with a pennant to find them by.
const FLAGGED: f32 = 0.22;

pub fn draw(sketch: &mut Sketch) {
    let side = sketch.luck.pick(&SIDES);
    let places = [
        (vec3(side * 0.85, 0.0, HALF_LENGTH + 0.2), &BY_THE_DOOR[..]),
        (vec3(-side * 0.95, 0.0, HALF_LENGTH + 0.25), &BY_THE_DOOR),
        (vec3(side * (HALF_WIDTH + 0.45), 0.0, 0.3), &ALONGSIDE),
    ];
    for (foot, choice) in places {
        let (thing, dye) = (sketch.luck.pick(choice), Paint::cloth(sketch.luck.pick(&COLOURS)));
        if sketch.luck.chance(0.75) {
            sketch.at(foot, sketch.luck.stray(14.0), |sketch| {
                sketch.detail(Detail::Closest, |sketch| thing(sketch, dye.inked(0.5)));
            });
        }
    }
    if sketch.luck.chance(FLAGGED) {
        let corner = vec3(side * HALF_WIDTH, 0.0, -HALF_LENGTH) * 0.9;
        pennant(sketch, corner, sketch.luck.between(2.3, 3.1));
    }
}

/// On a cane of this height.
pub fn pennant(sketch: &mut Sketch, foot: Vec3, height: f32) {
    let (top, size) = (foot + vec3(0.04, 1.0, 0.02) * height, 0.13 + 0.08 * height);
    let silk = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)).toned(1.15);
    sketch.pole(foot, top, 0.014, POLE.toned(0.7));
    let tip = top + vec3(2.2, -0.7, sketch.luck.stray(0.6)) * size;
    sketch.polygon(&[top, top - up(size), tip], silk.with(Body::Flag(0.3)));
}

fn cool_box(sketch: &mut Sketch, dye: Paint) {
    sketch.block(Vec3::ZERO, vec3(0.42, 0.26, 0.27), dye);
    sketch.frustum(up(0.26), vec3(0.45, 0.06, 0.3), [0.85, 0.8].into(), CREAM.inked(0.5));
    let handle = [(-0.22, 0.22), (-0.2, 0.42), (0.2, 0.42), (0.22, 0.22)];
    sketch.line(&handle.map(|(x, y)| vec3(x, y, 0.0)), 0.6);
}

fn boots(sketch: &mut Sketch, dye: Paint) {
    for side in SIDES {
        let boot = [(0.03, 0.19, 0.02), (0.05, 0.12, 0.05), (0.08, 0.0, 0.06), (0.34, -0.02, 0.06)];
        sketch.tube(&boot.map(|(y, z, radius)| (vec3(side * (0.08 + 0.2 * z), y, z), radius)), dye);
    }
}

fn bottles(sketch: &mut Sketch, _: Paint) {
    for x in steps(-0.14, 0.14, 3) {
        small::bottle(sketch, vec3(x, 0.0, sketch.luck.stray(0.06)));
    }
}

fn rucksack(sketch: &mut Sketch, dye: Paint) {
    sketch.lump(up(0.2), vec3(0.19, 0.25, 0.14), dye);
    sketch.block(vec3(0.0, 0.08, 0.13), vec3(0.2, 0.14, 0.06), dye.toned(0.7));
    sketch.drum(vec3(-0.22, 0.46, 0.0), vec3(0.22, 0.46, 0.0), 0.07, CREAM.inked(0.5), IRON);
}

fn cooker(sketch: &mut Sketch, dye: Paint) {
    sketch.lathe(Vec3::ZERO, &[(0.0, 0.07), (0.1, 0.07), (0.18, 0.02)], dye);
    small::pot(sketch, up(0.18), 0.1, ZINC);
    sketch.pole(vec3(0.2, 0.0, 0.08), vec3(0.2, 0.09, 0.08), 0.04, CREAM.inked(0.4));
}

fn lantern(sketch: &mut Sketch, _: Paint) {
    sketch.switched(Switch::AfterDark, |sketch| small::lantern(sketch, Vec3::ZERO));
    sketch.lamp(vec3(0.0, 0.7, 0.3), 4.2, LAMPLIGHT * 1.2);
}

fn stool(sketch: &mut Sketch, dye: Paint) {
    let seat = corners(up(0.34), 0.19, 0.16);
    sketch.polygon(&seat, dye.sheet());
    for corner in seat {
        sketch.line(&[corner, corner * vec3(-1.0, 0.0, 1.0)], 0.7);
    }
}

fn blanket(sketch: &mut Sketch, dye: Paint) {
    sketch.quad(corners(up(0.035), 0.42, 0.7), dye);
    for z in [-0.5, -0.36, 0.36, 0.5] {
        sketch.polygon(&corners(vec3(0.0, 0.042, z), 0.42, 0.035), CREAM);
    }
    sketch.lump(vec3(0.05, 0.08, -0.3), vec3(0.24, 0.08, 0.17), dye.toned(0.7));
}

/// Half unrolled.
fn mat(sketch: &mut Sketch, dye: Paint) {
    sketch.quad(corners(up(0.035), 0.28, 0.55), dye);
    sketch.drum(vec3(-0.28, 0.12, -0.55), vec3(0.28, 0.12, -0.55), 0.1, dye, dye.toned(0.6));
}

fn guitar(sketch: &mut Sketch, _: Paint) {
    let lying = Mat3::from_rotation_x(-1.15);
    sketch.at(vec3(0.0, 0.06, 0.5), 0.0, |sketch| sketch.bent(lying, small::guitar));
}

fn crate_of_beer(sketch: &mut Sketch, _: Paint) {
    small::bottle_crate(sketch, Vec3::ZERO);
    for x in steps(-0.15, 0.15, 3) {
        small::bottle(sketch, vec3(x, 0.16, 0.1 * x));
    }
}
