//! What covers the walls of a flat and a pub. Each is drawn from the floor, with its back to the wall.

use glam::{Vec3, vec2, vec3};

use crate::buildings::hangings;
use crate::lettering;
use crate::paint::{BOARDS, BRASS, CREAM, FESTIVAL_COLOURS, IRON, Paint, RED};
use crate::path::{polar, steps};
use crate::sketch::Sketch;

const WALL: f32 = -0.04;
/// The paper of a bill, and its two inks.
const PRINTS: [[u32; 3]; 6] = [
    [0xf8d848, 0x282848, 0xe04038],
    [0xe04840, 0xfff0d0, 0x302848],
    [0x2c3870, 0xf8c840, 0xf078a0],
    [0xf8ecd8, 0x282840, 0x38a0a0],
    [0xf090b0, 0x402860, 0xfff0d0],
    [0x38a098, 0xfff0d0, 0xf8a838],
];
const BILLED: [&str; 9] =
    ["DEMO", "TANGO", "DUB", "SOLI", "OPER", "LESUNG", "DISCO", "BLUES", "MOND"];

fn coat(x: f32, y: f32, number: f32) -> Vec3 {
    vec3(x, y, 0.02 + 0.003 * number)
}

/// A bill of 0.6 by 0.84 m, about its middle.
pub fn bill(sketch: &mut Sketch) {
    let [paper, dark, bright] = sketch.luck.pick(&PRINTS).map(Paint::cloth);
    sketch.panel(coat(0.0, -0.42, 0.0), 0.6, 0.84, paper.inked(0.5));
    let middle = coat(0.0, 0.12, 1.0);
    match sketch.luck.share() {
        ..0.25 => {
            for (layer, radius, ink) in [(0.0, 0.24, dark), (1.0, 0.1, bright), (2.0, 0.025, paper)]
            {
                sketch.disc(middle + Vec3::Z * 0.003 * layer, Vec3::Z, radius, ink);
            }
        }
        ..0.5 => {
            for angle in steps(90.0, 378.0, 5) {
                let ray = [
                    Vec3::ZERO,
                    polar(angle - 36.0, 0.1),
                    polar(angle, 0.26),
                    polar(angle + 36.0, 0.1),
                ];
                sketch.polygon(&ray.map(|it| middle + it), bright);
            }
        }
        ..0.75 => {
            sketch.disc(coat(0.08, 0.2, 1.0), Vec3::Z, 0.15, bright);
            for (x, height) in [(-0.1, 0.36), (0.12, 0.22)] {
                let peak = [(x - 0.17, -0.12), (x + 0.17, -0.12), (x, height - 0.12)];
                sketch.polygon(&peak.map(|(x, y)| coat(x, y, 2.0)), dark);
            }
        }
        _ => {
            for (x, ink) in steps(-0.2, 0.2, 5).zip([dark, bright].iter().cycle()) {
                sketch.panel(coat(x, -0.1, 1.0), 0.075, sketch.luck.between(0.15, 0.45), *ink);
            }
        }
    }
    let word = sketch.luck.pick(&BILLED);
    let height = (0.58 / word.len() as f32).min(0.13);
    lettering::word(sketch, coat(0.0, -0.24, 2.0), height, word, &[dark]);
    sketch.panel(coat(0.0, -0.37, 1.0), 0.4, 0.02, bright);
}

pub fn posters(sketch: &mut Sketch) {
    for (x, y) in [(-0.7, 1.8), (0.0, 2.05), (0.7, 1.75)] {
        sketch.at(vec3(x, y + sketch.luck.stray(0.05), WALL), 0.0, bill);
    }
}

pub fn pictures(sketch: &mut Sketch) {
    let all: [(f32, f32, hangings::Hanging); 4] = [
        (-0.68, 1.65, hangings::landscape),
        (0.12, 1.75, hangings::portrait),
        (0.8, 1.8, hangings::mirror),
        (-0.55, 2.1, hangings::clock),
    ];
    for (x, y, hanging) in all {
        sketch.at(vec3(x, y, WALL), 0.0, hanging);
    }
}

/// Of cork, with a map of the way east among the postcards.
pub fn pinboard(sketch: &mut Sketch) {
    sketch.at(vec3(0.0, 1.3, WALL), 0.0, |sketch| {
        sketch.panel(coat(0.0, 0.0, 0.0), 1.3, 0.9, BOARDS.inked(0.7));
        sketch.panel(coat(0.0, 0.04, 1.0), 1.22, 0.82, Paint::plaster(0xc89860));
        sketch.panel(coat(-0.26, 0.14, 2.0), 0.6, 0.62, Paint::cloth(0xd8e8b8).inked(0.4));
        let river = [(-0.05, 0.16), (-0.14, 0.4), (-0.04, 0.55), (-0.1, 0.74)];
        for pair in river.map(|(x, y)| coat(x, y, 3.0)).windows(2) {
            sketch.strip(pair[0], pair[1], 0.025, Paint::cloth(0x5898d8));
        }
        sketch.strip(coat(-0.46, 0.28, 4.0), coat(-0.2, 0.58, 4.0), 0.012, RED);
        sketch.disc(coat(-0.46, 0.28, 5.0), Vec3::Z, 0.06, Paint::cloth(0xc08878));
        sketch.disc(coat(-0.2, 0.58, 5.0), Vec3::Z, 0.025, RED);
        for (x, y) in [0.2, 0.45].into_iter().flat_map(|x| [0.1, 0.35, 0.6].map(|y| (x, y))) {
            let card = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)).toned(1.2).inked(0.35);
            let (foot, size) = (coat(x + sketch.luck.stray(0.02), y, 2.0), vec2(0.18, 0.2));
            sketch.panel(foot, size.x, size.y * sketch.luck.between(0.65, 1.1), card);
        }
    });
}

pub fn dartboard(sketch: &mut Sketch) {
    sketch.at(vec3(0.0, 1.73, WALL), 0.0, |sketch| {
        sketch.panel(coat(0.0, -0.42, 0.0), 0.9, 0.84, BOARDS.toned(0.7).inked(0.7));
        sketch.disc(coat(0.0, 0.0, 1.0), Vec3::Z, 0.28, IRON.inked(0.5));
        for (layer, radius, paint) in [(2.0, 0.22, RED), (3.0, 0.195, CREAM)] {
            for angle in steps(0.0, 324.0, 10) {
                let wedge = [Vec3::ZERO, polar(angle, radius), polar(angle + 18.0, radius)];
                sketch.polygon(&wedge.map(|it| it + coat(0.0, 0.0, layer)), paint);
            }
        }
        sketch.disc(coat(0.0, 0.0, 4.0), Vec3::Z, 0.03, BRASS);
    });
}
