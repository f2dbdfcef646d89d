//! The furniture of a pub.

use glam::{Vec3, vec3};

use super::{furniture, lights, small};
use crate::lettering;
use crate::paint::{BRASS, CREAM, IRON, Paint, RED, ZINC, rgb};
use crate::path::{SIDES, bays, corners, ring, rounded, steps, up};
use crate::sketch::Sketch;

const OAK: Paint = Paint::planks(0xb07848);
const MAHOGANY: Paint = Paint::planks(0x80443c);
const LEATHER: Paint = Paint::cloth(0xb03840);
const SPIRITS: [u32; 7] = [0xf0a030, 0x48a858, 0xd84040, 0xe8e0b0, 0xc86820, 0x58a8c8, 0xf0c848];
const TOP: f32 = 0.76;

fn beer_mat(sketch: &mut Sketch, middle: Vec3) {
    sketch.disc(middle + up(0.004), Vec3::Y, 0.055, CREAM.inked(0.3));
    sketch.disc(middle + up(0.007), Vec3::Y, 0.028, RED);
}

/// With a bench for six on each side.
pub fn long_table(sketch: &mut Sketch) {
    sketch.finely(true, |sketch| furniture::table(sketch, vec3(4.4, TOP, 0.86), OAK));
    for side in SIDES {
        sketch.at(Vec3::Z * 0.7 * side, 0.0, |sketch| {
            furniture::table(sketch, vec3(4.3, 0.46, 0.3), MAHOGANY.toned(1.2));
        });
        for x in bays(4.2, 0.7) {
            beer_mat(sketch, vec3(x + sketch.luck.stray(0.08), TOP, 0.27 * side));
        }
    }
    for x in [-1.45, 0.0, 1.45] {
        lights::candle(sketch, vec3(x, TOP, sketch.luck.stray(0.04)));
    }
    for x in [-0.75, 1.9] {
        let bowl = vec3(x, TOP, 0.03);
        sketch.lathe(bowl, &[(0.0, 0.05), (0.06, 0.11)], Paint::cloth(0x4c7cc0).sheet().inked(0.4));
        sketch.lump(bowl + up(0.045), vec3(0.085, 0.03, 0.085), Paint::plaster(0xe0b060));
    }
    for (x, turn) in [(0.65, 12.0), (-1.9, -25.0)] {
        sketch.at(vec3(x, TOP + 0.008, 0.0), turn, |sketch| {
            sketch.quad(corners(Vec3::ZERO, 0.2, 0.14), CREAM.toned(1.1).inked(0.4));
            sketch.quad(corners(vec3(-0.07, 0.003, 0.02), 0.08, 0.07), Paint::cloth(0x98c078));
        });
    }
}

pub fn table(sketch: &mut Sketch) {
    sketch.lathe(Vec3::ZERO, &[(0.0, 0.26), (0.06, 0.05), (0.7, 0.035)], IRON.inked(0.5));
    sketch.drum(up(0.71), up(0.75), 0.375, OAK.toned(0.7), OAK.inked(0.7));
    lights::candle(sketch, vec3(0.05, 0.75, -0.05));
    beer_mat(sketch, vec3(-0.18, 0.75, 0.12));
    small::bottle(sketch, vec3(-0.18, 0.755, 0.12));
}

fn round_seat(sketch: &mut Sketch, height: f32, radius: f32) {
    sketch.drum(up(height - 0.06), up(height), radius, MAHOGANY.inked(0.5), LEATHER.inked(0.6));
    for foot in corners(Vec3::ZERO, 0.85 * radius, 0.85 * radius) {
        sketch.pole(foot, 0.75 * foot + up(height - 0.04), 0.018, MAHOGANY.inked(0.4));
    }
    let hoop = ring(Vec3::Y, 8).map(|it| it * radius + up(0.4 * height));
    sketch.line(&hoop.collect::<Vec<_>>(), 0.6);
}

pub fn stool(sketch: &mut Sketch) {
    round_seat(sketch, 0.74, 0.19);
}

pub fn chair(sketch: &mut Sketch) {
    round_seat(sketch, 0.46, 0.21);
    for (half, top) in [(0.19, 0.94), (0.09, 0.82)] {
        let bow = [(-0.8, 0.44), (-1.15, top), (1.15, top), (0.8, 0.44)];
        let bow = bow.map(|(x, y)| vec3(x * half, y, -0.12 - 0.12 * y));
        sketch.cord(&rounded(&rounded(&bow)), [0.016; 2], MAHOGANY.inked(0.4));
    }
}

/// With its taps, and a brass rail for the feet.
pub fn counter(sketch: &mut Sketch) {
    sketch.finely(true, |sketch| {
        sketch.block(Vec3::ZERO, vec3(4.1, 1.02, 0.5), MAHOGANY.inked(0.8));
        sketch.block(up(1.02), vec3(4.2, 0.06, 0.62), OAK.inked(0.9));
    });
    for x in bays(4.0, 0.66) {
        sketch.panel(vec3(x, 0.3, 0.255), 0.5, 0.58, MAHOGANY.toned(1.35).inked(0.5));
    }
    sketch.pole(vec3(-2.0, 0.18, 0.33), vec3(2.0, 0.18, 0.33), 0.022, BRASS.inked(0.4));
    let (brass, tower) = (BRASS.glowing(-0.4).inked(0.5), vec3(0.85, 1.08, -0.08));
    for side in SIDES {
        let foot = tower + Vec3::X * 0.32 * side;
        sketch.lathe(foot, &[(0.0, 0.07), (0.04, 0.035), (0.34, 0.035)], brass);
    }
    sketch.pole(tower + vec3(-0.38, 0.34, 0.0), tower + vec3(0.38, 0.34, 0.0), 0.05, brass);
    for (x, knob) in steps(-0.22, 0.22, 4).zip([RED, CREAM, IRON, Paint::cloth(0x48a058)]) {
        sketch.lathe(tower + vec3(x, 0.22, 0.0), &[(0.0, 0.012), (0.1, 0.016)], ZINC);
        sketch.lathe(
            tower + vec3(x, 0.38, 0.0),
            &[(0.0, 0.012), (0.16, 0.026), (0.18, 0.0)],
            knob.inked(0.4),
        );
    }
    for x in [1.45, 1.58, 1.72, -0.9] {
        let foot = vec3(x, 1.08, sketch.luck.between(-0.1, 0.15));
        sketch.pole(foot, foot + up(0.13), 0.036, Paint::neon(0xe8a028).inked(0.35));
        sketch.drum(foot + up(0.13), foot + up(0.165), 0.037, CREAM, CREAM);
    }
    lights::candle(sketch, vec3(-1.3, 1.08, 0.05));
    sketch.at(vec3(-1.85, 1.08, 0.0), 0.0, |sketch| small::pot_plant(sketch, 0.5));
}

/// Bottles on lit shelves, and a slate with the prices.
pub fn back_bar(sketch: &mut Sketch) {
    sketch.block(Vec3::ZERO, vec3(4.2, 1.0, 0.4), MAHOGANY.inked(0.8));
    sketch.panel(vec3(0.0, 1.0, -0.17), 4.1, 1.45, Paint::cloth(0x984828).glowing(-0.75));
    sketch.block(vec3(0.0, 2.42, -0.04), vec3(4.2, 0.48, 0.32), MAHOGANY.toned(0.7).inked(0.8));
    lettering::word(sketch, vec3(0.0, 2.66, 0.13), 0.27, "HERBERGE", &[Paint::neon(0xffc860)]);
    for x in steps(-2.05, 2.05, 4) {
        sketch.block(vec3(x, 1.0, -0.04), vec3(0.1, 1.42, 0.3), MAHOGANY.inked(0.6));
    }
    for (middle, y) in
        [-1.37, 0.0, 1.37].into_iter().flat_map(|x| [1.0, 1.48, 1.96].map(|y| (x, y)))
    {
        if middle == 0.0 && y > 1.0 {
            continue;
        }
        sketch.block(vec3(middle, y, -0.05), vec3(1.27, 0.03, 0.24), OAK.inked(0.5));
        for x in bays(1.2, 0.125) {
            let (height, girth) =
                (sketch.luck.between(0.25, 0.37), sketch.luck.between(0.035, 0.048));
            let (foot, glass) =
                (vec3(middle + x, y + 0.03, -0.02), Paint::neon(sketch.luck.pick(&SPIRITS)));
            let profile =
                [(0.0, girth), (0.58 * height, girth), (0.72 * height, 0.014), (height, 0.014)];
            sketch.lathe(foot, &profile, glass.inked(0.35));
            sketch.panel(
                foot + vec3(0.0, 0.06, girth + 0.004),
                1.3 * girth,
                0.07,
                CREAM.glowing(-0.6),
            );
        }
    }
    sketch.panel(vec3(0.0, 1.55, -0.1), 1.15, 0.8, IRON.toned(0.7).inked(0.7));
    for (y, drink) in steps(2.2, 1.72, 3).zip(["BIER", "MATE", "COLA"]) {
        let chalk = [CREAM.glowing(-0.6)];
        lettering::word(sketch, vec3(-0.22, y, -0.09), 0.13, drink, &chalk);
        lettering::word(sketch, vec3(0.38, y, -0.09), 0.13, "2", &chalk);
    }
    for x in [-1.3, 1.3] {
        sketch.lamp(vec3(x, 1.8, 0.5), 3.0, rgb(0xffb868) * 0.8);
    }
}

pub fn table_football(sketch: &mut Sketch) {
    furniture::table(sketch, vec3(1.4, 0.7, 0.72), MAHOGANY);
    sketch.block(up(0.66), vec3(1.4, 0.2, 0.72), OAK.inked(0.8));
    sketch.quad(corners(up(0.865), 0.65, 0.31), Paint::cloth(0x40a058).inked(0.5));
    for (x, shirt) in steps(-0.52, 0.52, 6).zip([RED, Paint::cloth(0x4878d0)].iter().cycle()) {
        sketch.pole(vec3(x, 0.92, -0.46), vec3(x, 0.92, 0.46), 0.01, ZINC.inked(0.3));
        for z in [-0.18, 0.0, 0.18] {
            sketch.pole(vec3(x, 0.865, z), vec3(x, 0.97, z), 0.02, *shirt);
        }
    }
}
