//! The kitchen of a shared flat.

use glam::{Vec3, vec2, vec3};

use super::{lights, plumbing, small};
use crate::paint::{BOARDS, BRASS, CREAM, FESTIVAL_COLOURS, IRON, PLANKS, Paint, RED, ZINC, rgb};
use crate::path::{GOLDEN_ANGLE, bays, corners, direction, steps, up};
use crate::sketch::{Ribbon, Sketch};

const TOP: f32 = 0.76;
const WORKTOP: f32 = 0.9;
const BACK: f32 = -0.3;

/// After supper, with the plans between the plates.
pub fn round_table(sketch: &mut Sketch) {
    let cloth = Paint::cloth(0x5888c8);
    sketch.lathe(
        Vec3::ZERO,
        &[(0.0, 0.36), (0.08, 0.08), (0.35, 0.1), (0.7, 0.06)],
        BOARDS.inked(0.6),
    );
    sketch.lathe(Vec3::ZERO, &[(0.62, 0.6), (TOP, 0.575)], cloth.sheet().inked(0.7));
    sketch.disc(up(TOP), Vec3::Y, 0.575, cloth.inked(0.7));
    for number in 1..46_u8 {
        let (bearing, out) = (GOLDEN_ANGLE * f32::from(number), 0.079 * f32::from(number).sqrt());
        sketch.disc(direction(bearing, 0.0) * out + up(TOP + 0.002), Vec3::Y, 0.02, CREAM);
    }
    for bearing in [5.0, 95.0, 265.0] {
        let middle = direction(bearing, 0.0) * 0.4 + up(TOP + 0.008);
        sketch.disc(middle, Vec3::Y, 0.115, CREAM.toned(1.1).inked(0.5));
        sketch.disc(middle + up(0.004), Vec3::Y, 0.045, Paint::cloth(0xd86040));
    }
    for (at, turn) in [(vec3(0.0, TOP + 0.008, 0.34), 15.0), (vec3(0.14, TOP + 0.012, 0.27), -20.0)]
    {
        sketch.at(at, turn, |sketch| {
            sketch.quad(corners(Vec3::ZERO, 0.11, 0.15), CREAM.toned(1.15).inked(0.4));
            for z in steps(-0.1, 0.1, 5) {
                sketch.quad(
                    corners(vec3(0.0, 0.002, z), sketch.luck.between(0.04, 0.085), 0.004),
                    IRON,
                );
            }
        });
    }
    lights::candle(sketch, vec3(-0.04, TOP, -0.02));
    small::pot(sketch, vec3(0.2, TOP, -0.17), 0.085, Paint::cloth(0xf0b838));
    sketch.pole(vec3(0.26, TOP + 0.05, -0.17), vec3(0.34, TOP + 0.12, -0.17), 0.012, BRASS);
    sketch.lump(vec3(-0.24, TOP + 0.04, 0.2), vec3(0.12, 0.05, 0.07), Paint::plaster(0xc88848));
    sketch.at(vec3(-0.22, TOP, -0.22), 0.0, |sketch| small::pot_plant(sketch, 0.24));
}

/// Cupboards, a sink and a gas stove, under tiles and open shelves.
pub fn cooking_range(sketch: &mut Sketch) {
    let cupboard = Paint::cloth(0xf0c050);
    sketch.block(Vec3::X * -0.35, vec3(2.3, WORKTOP - 0.04, 0.58), cupboard.toned(0.85).inked(0.8));
    sketch.block(vec3(-0.35, WORKTOP - 0.04, 0.0), vec3(2.3, 0.04, 0.62), PLANKS.inked(0.8));
    for x in bays(2.24, 0.56).map(|x| x - 0.35) {
        for (y, height, knob) in [(0.1, 0.52, 0.52), (0.66, 0.16, 0.74)] {
            sketch.panel(vec3(x, y, 0.295), 0.49, height, cupboard.inked(0.5));
            sketch.disc(vec3(x, knob, 0.3), Vec3::Z, 0.022, IRON);
        }
    }
    for (x, y) in bays(3.0, 0.2).flat_map(|x| [0.0, 0.2, 0.4].map(|y| (x, WORKTOP + y))) {
        let glaze =
            if sketch.luck.chance(0.22) { Paint::cloth(0x4c7cc0) } else { CREAM.toned(1.05) };
        sketch.panel(vec3(x, y + 0.005, BACK + 0.02), 0.188, 0.188, glaze);
    }
    sketch.quad(corners(vec3(-0.85, WORKTOP + 0.004, 0.03), 0.3, 0.2), ZINC.inked(0.6));
    plumbing::spout(sketch, vec3(-0.85, WORKTOP, -0.22), vec2(0.3, 0.55));
    for y in steps(0.0, 0.1, 5) {
        let plate = vec3(-1.33 + sketch.luck.stray(0.008), WORKTOP + y, 0.05);
        sketch.drum(plate, plate + up(0.015), 0.115, CREAM.inked(0.35), CREAM);
    }
    sketch.at(vec3(-0.3, WORKTOP, -0.15), 0.0, |sketch| small::pot_plant(sketch, 0.42));
    [0.45, 0.58].into_iter().for_each(|x| small::bottle(sketch, vec3(x, WORKTOP, -0.18)));
    sketch.lathe(
        vec3(0.15, WORKTOP, 0.08),
        &[(0.0, 0.06), (0.08, 0.15)],
        Paint::cloth(0x38a098).sheet(),
    );
    for x in [0.09, 0.16, 0.22] {
        sketch.lump(vec3(x, WORKTOP + 0.09, 0.08), Vec3::splat(0.045), Paint::cloth(0xf89028));
    }
    sketch.at(Vec3::X * 1.16, 0.0, stove);
    shelves(sketch);
    sketch.lamp(vec3(-0.3, 1.45, 0.2), 2.6, rgb(0xffe0a0) * 0.6);
}

fn stove(sketch: &mut Sketch) {
    sketch.block(Vec3::ZERO, vec3(0.66, WORKTOP, 0.6), CREAM.inked(0.8));
    sketch.panel(vec3(0.0, 0.22, 0.305), 0.48, 0.4, Paint::neon(0xd86828).inked(0.7));
    sketch.panel(vec3(-0.14, 0.36, 0.32), 0.17, 0.36, Paint::cloth(0x6890c8).inked(0.4));
    for x in steps(-0.21, 0.21, 4) {
        sketch.disc(vec3(x, 0.8, 0.305), Vec3::Z, 0.025, IRON);
    }
    sketch.quad(corners(up(WORKTOP + 0.004), 0.29, 0.26), IRON);
    small::pot(sketch, vec3(-0.1, WORKTOP + 0.02, 0.05), 0.15, RED);
    let moka = [(0.0, 0.055), (0.08, 0.035), (0.17, 0.055), (0.2, 0.0)];
    sketch.lathe(vec3(0.19, WORKTOP, -0.1), &moka, ZINC.toned(1.3).inked(0.5));
    let steam = Ribbon::Smoke(vec3(0.95, 0.85, 0.8));
    sketch.ribbon(steam, vec3(-0.1, WORKTOP + 0.25, 0.05), up(0.6), [0.03, 0.12]);
    sketch.pole(vec3(-0.32, 1.98, BACK + 0.05), vec3(0.32, 1.98, BACK + 0.05), 0.012, IRON);
    for (x, radius) in [(-0.19, 0.12), (0.05, 0.09), (0.24, 0.07)] {
        let copper = Paint::cloth(0xd87840).inked(0.6);
        sketch.panel(vec3(x, 1.76, BACK + 0.055), 0.025, 0.22, IRON);
        sketch.disc(vec3(x, 1.77 - radius, BACK + 0.06), Vec3::Z, radius, copper);
    }
}

fn shelves(sketch: &mut Sketch) {
    for y in [1.6, 2.05] {
        sketch.block(vec3(-0.35, y, BACK + 0.13), vec3(2.25, 0.035, 0.24), PLANKS.inked(0.7));
        for foot in bays(2.1, 0.17).map(|x| vec3(x - 0.35, y + 0.035, BACK + 0.15)) {
            let paint = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)).toned(1.1).inked(0.4);
            let height = sketch.luck.between(0.1, 0.27);
            match sketch.luck.share() {
                ..0.45 => {
                    sketch.pole(foot, foot + up(height), 0.058, paint);
                    sketch.drum(foot + up(height), foot + up(height + 0.025), 0.05, BRASS, BRASS);
                }
                ..0.65 => sketch.block(foot, vec3(0.12, height + 0.05, 0.15), paint),
                ..0.8 => small::bottle(sketch, foot),
                _ => small::pot(sketch, foot, 0.07, paint),
            }
        }
    }
    vine(sketch, vec3(-1.42, 2.15, BACK + 0.26), 0.9);
    for x in steps(-0.2, 0.6, 5) {
        let mug = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)).inked(0.4);
        sketch.pole(vec3(x, 1.47, BACK + 0.18), vec3(x, 1.57, BACK + 0.18), 0.042, mug);
    }
}

/// A shoot that hangs down from a point.
fn vine(sketch: &mut Sketch, root: Vec3, length: f32) {
    for (number, drop) in steps(0.0, length, (length / 0.06) as usize).enumerate() {
        let (stalk, bearing) = (root - up(drop), GOLDEN_ANGLE * number as f32);
        let (way, aside) =
            (direction(bearing, -35.0) * 0.14, direction(bearing + 90.0, 20.0) * 0.05);
        let green = Paint::cloth(0x50a050).toned(sketch.luck.between(0.7, 1.25)).sheet();
        let waist = stalk + 0.4 * way;
        sketch.polygon(&[stalk, waist + aside, stalk + way, waist - aside], green.inked(0.3));
    }
}

pub fn hanging_plant(sketch: &mut Sketch) {
    sketch.at(up(2.45), 0.0, |sketch| small::pot_plant(sketch, 0.7));
    for bearing in steps(0.0, 288.0, 5) {
        let rim = direction(bearing, 0.0) * 0.15 + up(2.66);
        sketch.line(&[rim, up(3.4)], 0.3);
        vine(sketch, rim, sketch.luck.between(0.35, 0.8));
    }
}
