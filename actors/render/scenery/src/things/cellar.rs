//! What is laid down for the winter, or put away and forgotten.

use glam::{Vec3, vec2, vec3};

use super::furniture::{chair, shelving};
use super::small;
use crate::paint::{BOARDS, BRASS, CREAM, FESTIVAL_COLOURS, IRON, PLANKS, Paint, TIMBER, ZINC};
use crate::path::{GOLDEN_ANGLE, SIDES, bays, direction, steps, up};
use crate::sketch::Sketch;

/// Cherries, apricots, gherkins, plums and pears.
const PRESERVES: [u32; 5] = [0xd83848, 0xf8a038, 0x88b040, 0x884888, 0xf0d868];
const COAL: Paint = Paint::plaster(0x3c3848);

pub fn preserves(sketch: &mut Sketch) {
    shelving(sketch, |sketch, y| {
        let mut fruit = sketch.luck.pick(&PRESERVES);
        for x in bays(1.62, 0.18) {
            if sketch.luck.chance(0.3) {
                fruit = sketch.luck.pick(&PRESERVES);
            }
            if sketch.luck.chance(0.8) {
                jar(sketch, vec3(x, y, 0.1), Paint::cloth(fruit).toned(1.1));
            }
        }
    });
}

fn jar(sketch: &mut Sketch, foot: Vec3, fruit: Paint) {
    let height = sketch.luck.pick(&[0.13, 0.2]);
    sketch.pole(foot, foot + up(height), 0.075, fruit.inked(0.3));
    sketch.lathe(foot + up(height), &[(0.0, 0.07), (0.035, 0.065), (0.04, 0.0)], CREAM);
    sketch.panel(foot + vec3(0.0, 0.04, 0.078), 0.07, 0.05, CREAM);
}

/// A mound of lumps of these radii, about the origin.
fn heap(sketch: &mut Sketch, radii: Vec3, lump: f32, paint: Paint) {
    sketch.lump(Vec3::ZERO, radii * 0.8, paint.toned(0.7));
    for (number, rise) in steps(0.0, 1.0, 60).enumerate() {
        let centre = direction(GOLDEN_ANGLE * number as f32, 85.0 * rise * rise) * radii * 0.84;
        let paint = paint.toned(sketch.luck.between(0.85, 1.5));
        sketch.lump(centre + up(0.03), Vec3::splat(lump * sketch.luck.between(0.7, 1.2)), paint);
    }
}

/// A bunker of boards, open to the front.
fn bunker(sketch: &mut Sketch) {
    sketch.block(Vec3::Z * -0.72, vec3(2.0, 0.9, 0.06), BOARDS.toned(0.7).inked(0.7));
    for side in SIDES {
        sketch.frustum(
            Vec3::X * 0.97 * side,
            vec3(0.06, 0.8, 1.5),
            vec2(1.0, 0.9),
            BOARDS.toned(0.8).inked(0.7),
        );
    }
}

pub fn coal(sketch: &mut Sketch) {
    bunker(sketch);
    heap(sketch, vec3(0.95, 0.85, 0.75), 0.1, COAL);
    sketch.pole(vec3(0.5, 0.45, 0.45), vec3(0.75, 1.3, 0.6), 0.02, PLANKS.inked(0.5));
    small::bucket(sketch, vec3(-0.7, 0.0, 0.6), ZINC);
}

pub fn potatoes(sketch: &mut Sketch) {
    bunker(sketch);
    heap(sketch, vec3(0.95, 0.6, 0.7), 0.085, Paint::plaster(0xa88050));
    sketch.block(Vec3::Z * 0.72, vec3(2.0, 0.25, 0.05), BOARDS.inked(0.7));
}

pub fn sacks(sketch: &mut Sketch) {
    for (x, z, height) in
        [(-0.42, -0.1, 0.8), (0.1, -0.12, 0.74), (0.48, 0.1, 0.62), (-0.12, 0.2, 0.55)]
    {
        small::sack(sketch, vec3(x, 0.0, z), height);
    }
}

/// Bottles on their sides, in pigeonholes.
pub fn wine_rack(sketch: &mut Sketch) {
    sketch.block(Vec3::Z * -0.05, vec3(1.36, 1.48, 0.3), TIMBER.toned(0.6));
    for share in steps(0.0, 1.0, 7) {
        sketch.block(up(1.47 * share), vec3(1.4, 0.03, 0.4), BOARDS.inked(0.4));
        sketch.block(Vec3::X * (1.37 * share - 0.685), vec3(0.03, 1.5, 0.39), BOARDS);
    }
    for (x, y) in bays(1.37, 0.228).flat_map(|x| steps(0.09, 1.315, 6).map(move |y| (x, y))) {
        if sketch.luck.chance(0.65) {
            let neck = [(0.1, 0.058), (0.17, 0.055), (0.21, 0.02), (0.27, 0.018)];
            sketch.tube(&neck.map(|(z, radius)| (vec3(x, y, z), radius)), Paint::cloth(0x408850));
            sketch.disc(vec3(x, y, 0.27), Vec3::Z, 0.02, Paint::cloth(0xd84048));
        }
    }
}

/// It burns coal, and its pipes go up through the ceiling.
pub fn boiler(sketch: &mut Sketch) {
    let shell = Paint::plaster(0x98584c);
    sketch.lathe(Vec3::ZERO, &[(0.0, 0.5), (1.3, 0.48), (1.55, 0.3), (1.6, 0.0)], shell.inked(0.9));
    for y in [0.05, 0.75, 1.25] {
        sketch.pole(up(y), up(y + 0.06), 0.505, IRON);
    }
    for (x, radius) in [(-0.22, 0.04), (0.0, 0.1), (0.22, 0.04)] {
        sketch.pole(vec3(x, 1.5, -0.1), vec3(x, 2.4, -0.1), radius, ZINC.inked(0.6));
    }
    small::fire_door(sketch, vec3(0.0, 0.22, 0.47));
    sketch.disc(vec3(0.0, 1.05, 0.5), Vec3::Z, 0.1, BRASS.inked(0.6));
    sketch.disc(vec3(0.0, 1.05, 0.505), Vec3::Z, 0.075, CREAM);
    sketch.glow(vec3(0.0, 0.4, 0.6), 0.45, 0.0, 0xa84810);
}

/// A trunk, boxes, a chair, a wheel and a rolled carpet, never twice the same way round.
pub fn junk(sketch: &mut Sketch) {
    let flip = sketch.luck.pick(&SIDES);
    let dye =
        |sketch: &Sketch| Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)).toned(0.85).inked(0.7);
    sketch.at(vec3(-0.5 * flip, 0.0, 0.0), sketch.luck.stray(4.0), |sketch| {
        sketch.block(Vec3::ZERO, vec3(0.95, 0.45, 0.85), dye(sketch));
        for x in [-0.3, 0.3] {
            sketch.block(Vec3::X * x, vec3(0.06, 0.46, 0.87), TIMBER);
        }
        match sketch.luck.pick(&[0, 1, 2]) {
            0 => sketch.at(up(0.45), sketch.luck.stray(25.0), chair),
            1 => wireless(sketch, up(0.45)),
            _ => small::sack(sketch, up(0.45), 0.7),
        }
    });
    for (y, size) in [(0.0, vec3(0.8, 0.5, 0.7)), (0.5, vec3(0.55, 0.38, 0.5))] {
        sketch.at(vec3(0.55 * flip, y, -0.08), sketch.luck.stray(9.0), |sketch| {
            let card = Paint::plaster(0xc8a070).toned(sketch.luck.between(0.85, 1.1));
            sketch.block(Vec3::ZERO, size, card.inked(0.7));
            sketch.block(up(0.5 * size.y), vec3(0.08, 0.51 * size.y, size.z + 0.01), CREAM);
        });
    }
    small::bucket(sketch, vec3(0.55 * flip, 0.88, -0.08), dye(sketch));
    small::wheel(sketch, vec3(0.55 * flip, 0.34, 0.42), 0.34, IRON);
    sketch.drum(vec3(0.02, 0.0, 0.3), vec3(-0.1, 1.4, -0.35), 0.1, dye(sketch), CREAM.inked(0.5));
}

fn wireless(sketch: &mut Sketch, foot: Vec3) {
    sketch.block(foot, vec3(0.6, 0.38, 0.3), BOARDS.inked(0.7));
    sketch.panel(foot + vec3(0.0, 0.14, 0.155), 0.5, 0.19, Paint::cloth(0xe0c890).inked(0.4));
    for side in SIDES {
        sketch.disc(foot + vec3(0.2 * side, 0.07, 0.155), Vec3::Z, 0.03, CREAM);
    }
}
