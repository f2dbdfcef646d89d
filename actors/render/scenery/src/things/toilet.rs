//! The two places to go: a compost toilet, and behind a bush.

use content::site::Stint;
use glam::{Vec2, Vec3, vec2, vec3};

use super::small;
use crate::buildings::hangings;
use crate::paint::{
    BOARDS, Body, CREAM, FILAMENT, FRESH_TIMBER, IRON, LAMPLIGHT, PLANKS, Paint, ZINC,
};
use crate::path::{SIDES, bays, corners, polar, steps, up};
use crate::plants::{self, ELDER, bush};
use crate::sketch::{Detail, Grid, Sketch};

/// The width and the height of a cabin's doorway.
const DOOR: Vec2 = vec2(0.9, 2.0);
const CURTAINS: [u32; 6] = [0xe05848, 0xf0c040, 0x40b0a8, 0x88b850, 0xe878a0, 0x6088d0];
const DIG: Stint = Stint::of("dig");
const WALLS: Stint = Stint::of("walls");
const FIT: Stint = Stint::of("fit");
const HEART: Paint = Paint::cloth(0x3a2838).glowing(1.0);

pub fn cabin(sketch: &mut Sketch) {
    let boards = PLANKS.toned(sketch.luck.between(1.05, 1.25));
    sketch.added(Stint::FRAME, pit_and_frame);
    walls(sketch, boards.inked(0.9));
    sketch.each_made(WALLS.percent(80, 100), SIDES, |sketch, side| {
        let [eaves, ridge] = [vec3(0.66 * side, 2.08, 0.85), vec3(0.0, 2.5, 0.85)];
        let slope = [eaves, eaves.with_z(-0.75), ridge.with_z(-0.75), ridge];
        sketch.quad(slope, BOARDS.toned(0.75).sheet().inked(1.0));
        let gable = [vec3(-0.62, 2.1, 0.66), vec3(0.62, 2.1, 0.66), vec3(0.0, 2.48, 0.66)];
        sketch.polygon(&gable.map(|point| point * vec3(side, 1.0, side)), boards);
    });
    let colour = sketch.luck.pick(&CURTAINS);
    sketch.panel(
        vec3(0.0, DOOR.y - 0.04, 0.72),
        1.0,
        0.16,
        Paint::planks(colour).toned(1.15).inked(0.7),
    );
    sketch.detail(Detail::Middle, |it| {
        it.panel(vec3(0.0, 0.1, 0.66), DOOR.x, 1.9, Paint::cloth(colour))
    });
    sketch.close(|sketch| {
        sketch.made(FIT.percent(70, 100), |sketch| curtain(sketch, colour));
        heart(sketch, vec3(0.0, 2.27, 0.675));
        sketch.made(FIT.percent(50, 70), seat);
        sketch.at(Vec3::Z * -0.7, 180.0, |sketch| back(sketch, colour));
    });
    sketch.glow(vec3(0.0, 2.42, 0.8), 0.4, 0.05, FILAMENT);
    // A row needs no lamp for every cabin.
    if sketch.luck.chance(0.4) {
        sketch.lamp(vec3(0.0, 2.3, 1.8), 7.5, LAMPLIGHT * 1.2);
    }
}

fn walls(sketch: &mut Sketch, boards: Paint) {
    let mut wall = |[from, to]: [usize; 2], foot, size| {
        sketch.boarding(
            [WALLS.percent(from, to), FIT.percent(from / 2, to / 2)],
            foot,
            size,
            [boards; _],
        );
    };
    wall([0, 24], vec3(0.0, -0.1, -0.66), vec3(1.28, 2.2, 0.06));
    for (side, from) in SIDES.into_iter().zip([24, 52]) {
        wall([from, from + 22], vec3(0.61 * side, -0.1, 0.0), vec3(0.06, 2.2, 1.32));
        let jamb = vec3((DOOR.x / 2.0 + 0.095) * side, -0.1, 0.66);
        wall([from + 22, from + 28], jamb, vec3(0.19, 2.2, 0.06));
    }
}

fn pit_and_frame(sketch: &mut Sketch) {
    let earth = Paint::plaster(0x94684c).inked(0.6);
    sketch.meanwhile(Some(DIG), FIT.percent(50, 50), |sketch| {
        sketch.one_by_one(steps(0.2, 0.46, 4), |sketch, radius| {
            let mouth = vec3(0.0, 0.03 + 0.05 * radius, -0.15);
            sketch.disc(mouth, Vec3::Y, radius, earth.toned(0.62));
            sketch.disc(
                mouth + vec3(0.0, 0.002, 0.04),
                Vec3::Y,
                0.8 * radius,
                Paint::plaster(0x382838),
            );
        });
    });
    sketch.each_made(DIG, steps(0.2, 0.5, 4), |sketch, radius| {
        let foot = vec3(sketch.luck.stray(0.15), 0.0, -1.2 + sketch.luck.stray(0.06));
        sketch.lump(foot, vec3(radius, 0.75 * radius, 0.8 * radius), earth);
    });
    let feet = corners(Vec3::ZERO, 0.54, 0.59);
    sketch.each_made(Stint::FRAME.percent(0, 60), feet, |sketch, foot| {
        sketch.block(foot - up(0.1), vec3(0.08, 2.18, 0.08), FRESH_TIMBER);
    });
    let sides = feet.into_iter().zip(feet.into_iter().cycle().skip(1));
    sketch.each_made(Stint::FRAME.percent(60, 100), sides, |sketch, (foot, next)| {
        sketch.pole(foot + up(2.04), next + up(2.04), 0.036, FRESH_TIMBER);
    });
}

/// Ribbons hang in the doorway, and people walk through them.
fn curtain(sketch: &mut Sketch, colour: u32) {
    const RIBBON: f32 = 0.1;
    sketch.one_by_one(bays(DOOR.x, RIBBON).enumerate(), |sketch, (number, x)| {
        let (length, swing) = (sketch.luck.between(1.72, 1.88), sketch.luck.stray(0.012));
        let ribbon = Grid::new(2, 4, |across, down| {
            let z = 0.67 + 0.012 * SIDES[number % 2] + 2.0 * swing * down;
            vec3(x + (across - 0.5) * 1.1 * RIBBON + swing * down * down, DOOR.y - length * down, z)
        });
        let cloth = if number % 3 == 1 {
            CREAM
        } else {
            Paint::cloth(colour).toned(sketch.luck.between(0.92, 1.2))
        };
        sketch.surface(&ribbon, cloth.glowing(0.25).with(Body::Flag(0.16)));
    });
}

/// The hatch that it is emptied through, and its stovepipe.
fn back(sketch: &mut Sketch, colour: u32) {
    let hatch = Paint::planks(colour).toned(1.1);
    sketch.panel(vec3(-0.1, 0.06, 0.01), 0.75, 0.62, hatch.inked(0.7));
    sketch.strip(
        vec3(-0.42, 0.12, 0.02),
        vec3(0.22, 0.62, 0.02),
        0.08,
        hatch.toned(1.2).inked(0.4),
    );
    let pipe = [(0.3, 0.05), (2.6, 0.05), (2.61, 0.11), (2.72, 0.0)];
    sketch.lathe(vec3(0.42, 0.0, 0.08), &pipe, ZINC.inked(0.6));
    if sketch.luck.chance(0.5) {
        sketch.at(vec3(-0.12, 1.45, 0.0), 0.0, hangings::poster);
    }
}

/// With the bucket of sawdust beside it.
fn seat(sketch: &mut Sketch) {
    sketch.quad(corners(up(0.03), 0.6, 0.66), PLANKS);
    sketch.block(Vec3::Z * -0.47, vec3(1.16, 0.46, 0.34), BOARDS.inked(0.7));
    sketch.disc(vec3(0.0, 0.465, -0.47), Vec3::Y, 0.15, CREAM.inked(0.5));
    sketch.disc(vec3(0.0, 0.47, -0.47), Vec3::Y, 0.1, IRON);
    small::bucket(sketch, vec3(0.4, 0.46, -0.47), ZINC);
}

fn heart(sketch: &mut Sketch, centre: Vec3) {
    for side in SIDES {
        let lobe = steps(-40.0, 180.0, 6).map(|angle| polar(angle, 0.055) + vec3(0.055, 0.03, 0.0));
        let half = std::iter::once(up(-0.11)).chain(lobe);
        let half: Vec<Vec3> = half.map(|point| centre + point * vec3(side, 1.0, 1.0)).collect();
        sketch.polygon(&half, HEART.sheet());
    }
}

pub fn thicket(sketch: &mut Sketch) {
    for (x, z) in [(-0.7, 0.5), (0.7, 0.5), (-0.7, -0.5), (0.7, -0.5)] {
        let (foliage, height) =
            (sketch.luck.pick(&[ELDER, plants::leaves(0x568c44)]), sketch.luck.between(2.1, 2.7));
        sketch.at(vec3(x, 0.0, z), 0.0, |sketch| bush::draw(sketch, 1.1, height, foliage, 5));
    }
}
