//! What shows where something is to be built: stakes and tape, weeds and rubbish, string lines.

use content::site::Stint;
use glam::{Vec2, Vec3, vec3};

use crate::Sprite::{Fern, Grass, SeedHeads, Spikes};
use crate::paint::{BOARDS, Body, CREAM, FRESH_TIMBER, IRON, LOG, Paint, RED};
use crate::path::{bays, corners, hanging, steps, up};
use crate::plants::{self, bush};
use crate::sketch::{Foliage, Sketch};
use crate::things::small;

const STAKE: f32 = 1.0;
/// Metres of a stripe of the tape, and its height.
const STRIPE: Vec2 = Vec2::new(0.32, 0.12);
const WEEDS: [Foliage; 5] = [
    Foliage::new(0x487c40, &[Fern], 0),
    Foliage::new(0x7c9c40, &[SeedHeads], 0xe8c880),
    Foliage::new(0x4c8448, &[Spikes], 0xd868b0),
    Foliage::new(0x5c9040, &[Grass], 0),
    Foliage::new(0xa0a848, &[SeedHeads], 0xf0d890),
];

pub fn stake(sketch: &mut Sketch, foot: Vec3, height: f32) -> Vec3 {
    let top = foot + up(height) + sketch.luck.scatter(0.035);
    sketch.pole(foot - up(0.2), top, 0.036, FRESH_TIMBER.inked(0.8));
    sketch.pole(top - up(0.12), top + up(0.01), 0.04, Paint::cloth(0xff6a30));
    top
}

/// Red and white tape all round a rectangle, with a pennant at its front corners.
pub fn tape(sketch: &mut Sketch, half: Vec2, pennant: Paint) {
    let outline = corners(Vec3::ZERO, half.x, half.y);
    let sides = outline.iter().zip(outline.iter().cycle().skip(1));
    let feet = sides.flat_map(|(from, to)| {
        let count = (from.distance(*to) / 2.8).ceil();
        (0..count as u8).map(move |it| from.lerp(*to, f32::from(it) / count))
    });
    let feet = Vec::from_iter(feet);
    sketch.one_by_one(feet.iter().zip(feet.iter().cycle().skip(1)), |sketch, (foot, next)| {
        stake(sketch, *foot, STAKE);
        let count = (foot.distance(*next) / STRIPE.x) as usize;
        let sag = sketch.luck.between(0.04, 0.2);
        let knots = hanging(foot + up(0.82 * STAKE), next + up(0.82 * STAKE), sag, count);
        let twist = |number: usize| up(STRIPE.y * (0.4 + 0.12 * (1.7 * number as f32).sin()));
        for (number, &[left, right]) in knots.array_windows().enumerate() {
            let (one, other) = (twist(number), twist(number + 1));
            let paint = [RED, CREAM][number % 2].toned(1.15).sheet();
            sketch.quad([left - one, right - other, right + other, left + one], paint);
        }
    });
    for corner in &outline[..2] {
        let top = corner + up(2.2);
        sketch.pole(*corner, top, 0.018, LOG.inked(0.6));
        let cloth = [top, top - up(0.42), top + vec3(0.75, -0.28, 0.12)];
        sketch.polygon(&cloth, pennant.with(Body::Flag(0.3)).inked(0.7));
    }
}

/// Taut, a hand above the ground and crossing beyond the corners.
pub fn string_lines(sketch: &mut Sketch, half: Vec2) {
    let outline = corners(Vec3::ZERO, half.x, half.y);
    sketch.one_by_one(outline.iter().zip(outline.iter().cycle().skip(1)), |sketch, (from, to)| {
        let beyond = (to - from).normalize() * 0.35;
        let [from, to] = [from - beyond, to + beyond].map(|foot| stake(sketch, foot, 0.32));
        sketch.pole(from, to, 0.011, Paint::cloth(0xffe050).toned(1.2));
    });
}

/// Weeds, brambles and what has been dumped among them. They go from left to right.
pub fn overgrowth(sketch: &mut Sketch, spots: impl IntoIterator<Item = Vec3>) {
    sketch.meanwhile(None, Stint::CLEAR.percent(2, 100), |sketch| {
        sketch.one_by_one(spots, |sketch, spot| {
            let foot = spot + sketch.luck.scatter(0.18).with_y(0.0);
            sketch.at(foot, sketch.luck.between(0.0, 360.0), weed_or_rubbish);
        });
    });
}

/// The spots of a rectangle, for [`overgrowth`].
pub fn all_over(half: Vec2) -> impl Iterator<Item = Vec3> {
    const APART: f32 = 0.72;
    let row = move |x| bays(2.0 * half.y, APART).map(move |z| vec3(x, 0.0, z));
    bays(2.0 * half.x, APART).flat_map(row)
}

fn weed_or_rubbish(sketch: &mut Sketch) {
    match sketch.luck.share() {
        ..0.08 => {
            let bramble = sketch.luck.pick(&[plants::leaves(0x4c8648), plants::ELDER]);
            bush::draw(sketch, 0.6, sketch.luck.between(0.8, 1.25), bramble, 5);
        }
        ..0.13 => small::stone(sketch, up(-0.04), sketch.luck.between(0.16, 0.3)),
        ..0.18 => dead_branch(sketch, Vec3::ZERO, vec3(1.3, 0.5, 0.0)),
        ..0.2 => small::tyre(sketch, up(0.14), vec3(0.25, 0.97, 0.0), 0.33, IRON.inked(0.6)),
        ..0.24 => sketch.block(Vec3::ZERO, vec3(1.5, 0.05, 0.22), BOARDS.toned(0.85).inked(0.6)),
        ..0.27 => steps(0.0, 0.35, 3).for_each(|x| small::brick(sketch, Vec3::X * x, 60.0)),
        _ => {
            let (height, weed) = (sketch.luck.between(0.5, 1.1), sketch.luck.pick(&WEEDS));
            sketch.tuft(Vec3::ZERO, height, weed);
        }
    }
}

pub fn dead_branch(sketch: &mut Sketch, from: Vec3, to: Vec3) {
    let (knee, wood) = (from.midpoint(to) + sketch.luck.scatter(0.07), LOG.toned(0.95).inked(0.55));
    sketch.taper(&[from, knee, to], [0.045, 0.014], wood);
    sketch.taper(&[knee, to.lerp(knee, 0.3) + up(0.22)], [0.022, 0.008], wood);
}
