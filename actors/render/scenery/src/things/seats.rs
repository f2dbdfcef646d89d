//! Things to sit on.

use content::site::Stint;
use glam::{Vec3, vec2, vec3};

use super::small;
use crate::paint::{FRESH_BOARDS, LOG, POLE, Paint};
use crate::path::{SIDES, bays, rounded, up};
use crate::sketch::{Grid, Sketch};

const GREEN_IRON: Paint = Paint::cloth(0x2c5048);
const VARNISH: Paint = Paint::planks(0xf0a04c);
/// The stripes of a blanket: where each begins and ends, and its colour.
const BLANKET: [(f32, f32, u32); 5] = [
    (-0.6, -0.48, 0x2f9aa0),
    (-0.48, -0.4, 0xf8e8cc),
    (-0.4, -0.05, 0xc8404c),
    (-0.05, 0.03, 0xf8e8cc),
    (0.03, 0.15, 0x2f9aa0),
];

pub fn log_bench(sketch: &mut Sketch) {
    let end = vec3(0.98, 0.21, 0.0);
    sketch.made(Stint::FRAME.percent(0, 60), |it| small::log(it, end.with_x(-end.x), end, 0.225));
    sketch.added(Stint::FRAME, back_rest);
    if sketch.luck.chance(0.5) {
        sketch.close(blanket);
    }
}

/// What makes a seat of a log.
fn back_rest(sketch: &mut Sketch) {
    sketch.each_made(Stint::FRAME.percent(60, 100), SIDES, |sketch, side| {
        let x = 0.72 * side;
        sketch.pole(vec3(x, -0.1, -0.2), vec3(x, 1.0, -0.33), 0.045, POLE.inked(0.8));
    });
    let (seat, rail) = (vec3(2.0, 0.04, 0.34), vec3(2.0, 0.16, 0.04));
    let boards = [(up(0.405), seat), (vec3(0.0, 0.58, -0.23), rail), (vec3(0.0, 0.8, -0.26), rail)];
    sketch.each_made(Stint::of("build"), boards, |sketch, (foot, size)| {
        sketch.block(foot, size, FRESH_BOARDS.inked(0.8));
    });
}

/// Thrown over a log that lies along x.
fn blanket(sketch: &mut Sketch) {
    let fall = [
        (0.02, 0.3),
        (0.1, 0.25),
        (0.35, 0.24),
        (0.47, 0.1),
        (0.47, -0.1),
        (0.35, -0.24),
        (0.1, -0.25),
    ];
    let drape = rounded(&fall.map(|(y, z)| vec3(0.16 * z, y, z)));
    for (left, right, colour) in BLANKET {
        let stripe =
            Grid::of_rows(drape.iter().map(|point| [left, right].map(|x| point + Vec3::X * x)));
        sketch.surface(&stripe, Paint::cloth(colour));
        if colour == BLANKET[0].2 {
            sketch.line(&stripe.column(usize::from(left > 0.0)), 0.8);
        }
    }
}

/// A folding table with its two benches and a few bottles.
pub fn beer_table(sketch: &mut Sketch) {
    for (z, height, depth) in [(0.0, 0.76, 0.56), (-0.62, 0.47, 0.26), (0.62, 0.47, 0.26)] {
        sketch.block(vec3(0.0, height - 0.05, z), vec3(2.2, 0.05, depth), VARNISH.inked(0.8));
        for (x, side) in [-0.85, 0.85].into_iter().flat_map(|x| SIDES.map(|side| (x, side))) {
            let (foot, top) = (
                vec3(x, 0.0, z + 0.45 * side * depth),
                vec3(x, height - 0.04, z - side * depth / 3.0),
            );
            sketch.close(|sketch| sketch.pole(foot, top, 0.022, GREEN_IRON));
        }
    }
    small::lantern(sketch, vec3(-0.15, 0.76, 0.0));
}

/// Sawn off level.
pub fn stump(sketch: &mut Sketch) {
    let bole = [(-0.1, 0.28), (0.08, 0.235), (0.44, 0.225)];
    sketch.lathe(Vec3::ZERO, &bole, LOG.toned(1.15).inked(0.9));
    small::sawn_end(sketch, up(0.435), Vec3::Y, 0.225);
}

pub fn sofa(sketch: &mut Sketch) {
    upholstered(sketch, 2.0);
}

pub fn armchair(sketch: &mut Sketch) {
    upholstered(sketch, 1.0);
}

fn upholstered(sketch: &mut Sketch, width: f32) {
    let plush = Paint::cloth(sketch.luck.pick(&[0xb84858, 0x58906c, 0xd09840]));
    let soft = |sketch: &mut Sketch, foot, size, paint: Paint| {
        sketch.frustum(foot, size, vec2(0.9, 0.8), paint.inked(0.8));
    };
    sketch.block(Vec3::ZERO, vec3(width - 0.05, 0.3, 0.82), plush.toned(0.75).inked(0.8));
    let cushion = (width - 0.4) / width.round();
    for x in bays(width - 0.4, cushion) {
        soft(sketch, vec3(x, 0.3, -0.29), vec3(cushion + 0.16, 0.55, 0.26), plush);
        soft(sketch, vec3(x, 0.3, 0.1), vec3(cushion, 0.14, 0.64), plush.toned(1.1));
    }
    for side in SIDES {
        let (arm, roll) = (vec3((width / 2.0 - 0.13) * side, 0.5, 0.0), plush.inked(0.7));
        sketch.block(arm - up(0.2), vec3(0.18, 0.2, 0.8), plush);
        sketch.drum(arm - Vec3::Z * 0.38, arm + Vec3::Z * 0.41, 0.125, roll, roll);
    }
    let pillow = vec3(width / 2.0 - 0.45, 0.58, -0.08);
    sketch.close(|sketch| sketch.lump(pillow, vec3(0.2, 0.19, 0.1), Paint::cloth(0xf0d8a0)));
}
