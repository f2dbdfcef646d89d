//! Stalls: a counter round shelves or a kitchen, under a roof with a painted sign.

use std::f32::consts::PI;

use content::site::Stint;
use glam::{Vec3, vec2, vec3};

use super::small;
use crate::buildings::hangings;
use crate::paint::{
    BOARDS, BRASS, Body, CREAM, FESTIVAL_COLOURS, IRON, LAMPLIGHT, LOG, PLANKS, POLE, Paint, RED,
    ZINC,
};
use crate::path::{SIDES, bays, corners, steps, up};
use crate::sketch::{Grid, Sketch};
use crate::{lettering, lines, murals};

const HALF_WIDTH: f32 = 2.2;
const HALF_DEPTH: f32 = 1.05;
const COUNTER: f32 = 1.05;
/// The roof's height at the front and at the back.
const ROOF: [f32; 2] = [2.5, 2.95];
const OVERHANG: f32 = 0.65;
const COUNTER_WORK: Stint = Stint::of("counter");
/// Once it is painted.
const STOCKING: Stint = Stint::PAINT.percent(80, 100);

pub fn striped(sketch: &mut Sketch) {
    let colour = sketch.luck.pick(&[0x3a9c98, 0x8c5cb8, 0xd86c8c]);
    stall(sketch, Paint::planks(colour), POLE, 0.06);
    awning(sketch, Paint::cloth(colour));
    drinks(sketch);
    sign(sketch, "BAR");
}

pub fn of_trunks(sketch: &mut Sketch) {
    stall(sketch, BOARDS, LOG.toned(1.3), 0.12);
    let (count, ink) = if sketch.is_in_steps() { (16, 0.6) } else { (2, 1.1) };
    let seams = Vec::from_iter(steps(-HALF_WIDTH - 0.3, HALF_WIDTH + 0.3, count));
    sketch.each_made(Stint::ROOF, seams.array_windows(), |sketch, &[left, right]| {
        let outline = [roof(left, 0.0), roof(right, 0.0), roof(right, 1.0), roof(left, 1.0)];
        sketch.quad(outline, PLANKS.toned(0.85).sheet().inked(ink));
    });
    sketch.each_made(COUNTER_WORK.percent(35, 60), steps(0.14, 0.82, 4), |sketch, y| {
        let end = vec3(HALF_WIDTH + 0.05, y, HALF_DEPTH - 0.06);
        sketch.close(|sketch| small::log(sketch, end.with_x(-end.x), end, 0.115));
    });
    let beam = vec3(HALF_WIDTH + 0.4, 2.48, HALF_DEPTH - 0.08);
    sketch.made(Stint::FRAME.percent(65, 75), |sketch| {
        small::log(sketch, beam.with_x(-beam.x), beam, 0.11);
    });
    sketch.added(Stint::PAINT.percent(0, 45), |sketch| {
        let stripes = steps(0.255, 0.71, 3).zip(FESTIVAL_COLOURS);
        sketch.one_by_one(stripes, |sketch, (y, colour)| {
            sketch.one_by_one(bays(2.0 * HALF_WIDTH, 0.55), |sketch, x| {
                let foot = vec3(x, y - 0.07, HALF_DEPTH + 0.062);
                sketch.panel(foot, 0.55, 0.14, Paint::planks(colour).toned(1.2));
            });
        });
    });
    drinks(sketch);
    sign(sketch, "BAR");
}

pub fn food_stand(sketch: &mut Sketch) {
    let colour = sketch.luck.pick(&[0xe8a030, 0x68a848]);
    stall(sketch, Paint::planks(colour).toned(1.15), POLE, 0.06);
    awning(sketch, Paint::cloth(colour));
    sign(sketch, "ES BAR");
    for (x, radius, paint) in
        [(-1.5, 0.26, ZINC), (-0.85, 0.19, RED), (1.6, 0.2, Paint::cloth(0x3f8fb0))]
    {
        small::pot(sketch, vec3(x, COUNTER, 0.62), radius, paint);
    }
    sketch.close(|sketch| {
        sketch.block(vec3(0.45, COUNTER, 0.7), vec3(1.1, 0.1, 0.45), PLANKS.inked(0.6));
        for (x, colour) in steps(0.05, 0.85, 5).zip([0xe8482c, 0xe0a050, 0x8cc040].iter().cycle()) {
            sketch.lump(vec3(x, COUNTER + 0.15, 0.7), vec3(0.1, 0.08, 0.13), Paint::cloth(*colour));
        }
        let wall = 0.14 - HALF_DEPTH;
        sketch.panel(vec3(0.9, 1.35, wall), 1.5, 1.0, IRON.inked(0.8));
        for y in steps(1.5, 2.15, 4) {
            let length = sketch.luck.between(0.6, 1.2);
            sketch.panel(vec3(0.3 + length / 2.0, y, wall + 0.02), length, 0.04, CREAM);
        }
        for (x, radius) in [(-1.6, 0.2), (-1.05, 0.15), (-0.55, 0.18)] {
            sketch.disc(vec3(x, 1.8, wall), Vec3::Z, radius, BRASS.toned(0.8).inked(0.7));
            sketch.line(&[vec3(x, 1.8 + radius, wall), vec3(x, 2.25, wall)], 1.4);
        }
    });
}

/// A point of the roof, by the share of the way from its front edge to its back.
fn roof(x: f32, back: f32) -> Vec3 {
    vec3(x, ROOF[0], HALF_DEPTH + OVERHANG).lerp(vec3(x, ROOF[1], -HALF_DEPTH - 0.1), back)
}

fn stall(sketch: &mut Sketch, boards: Paint, posts: Paint, post_radius: f32) {
    let (width, depth) = (2.0 * HALF_WIDTH, 2.0 * HALF_DEPTH);
    let stints =
        |from, to| [COUNTER_WORK, Stint::PAINT.percent(0, 60)].map(|it| it.percent(from, to));
    let body = vec3(width - 0.1, COUNTER + 0.04, depth - 0.1);
    sketch.boarding(stints(0, 35), up(-0.1), body, [boards.inked(1.0); _]);
    let top = vec3(width + 0.08, 0.06, depth + 0.08);
    sketch.boarding(stints(35, 60), up(COUNTER - 0.06), top, [PLANKS.inked(0.8); _]);
    let wall = vec3(width - 0.1, ROOF[1] - COUNTER - 0.06, 0.08);
    let coats = [0xffd890, 0x98e0c8, 0xffa8a0].map(|it| Paint::planks(it).glowing(0.3).inked(0.8));
    sketch.boarding(stints(60, 100), vec3(0.0, COUNTER, 0.06 - HALF_DEPTH), wall, coats);
    sketch.added(Stint::FRAME, timbers);
    sketch.each_made(
        Stint::FRAME.percent(25, 65),
        corners(Vec3::ZERO, HALF_WIDTH - 0.06, HALF_DEPTH - 0.06),
        |sketch, foot| {
            let height = if foot.z > 0.0 { ROOF[0] + 0.1 } else { ROOF[1] - 0.04 };
            sketch.pole(foot, foot + up(height), post_radius, posts.inked(0.8));
        },
    );
    sketch.made(STOCKING, |sketch| {
        sketch.close(|sketch| sketch.at(Vec3::Z * -HALF_DEPTH, 180.0, |it| back(it, boards)));
        let [left, right] = SIDES.map(|side| roof(side * HALF_WIDTH, 0.0) + vec3(0.0, -0.05, 0.08));
        lines::bulbs(sketch, left, right, 0.22);
        small::lantern(sketch, vec3(1.95, COUNTER, 0.85));
        sketch.lamp(vec3(0.0, 2.1, 1.5), 8.5, LAMPLIGHT * 1.6);
    });
}

/// The sills and rafters that the boards go on.
fn timbers(sketch: &mut Sketch) {
    let feet = corners(up(0.08), HALF_WIDTH - 0.14, HALF_DEPTH - 0.14);
    let sills = feet.into_iter().zip(feet.into_iter().cycle().skip(1));
    sketch.each_made(Stint::FRAME.percent(0, 25), sills, |it, (from, to)| {
        small::log(it, from, to, 0.08)
    });
    let rafters = steps(0.06 - HALF_WIDTH, HALF_WIDTH - 0.06, 4);
    sketch.each_made(Stint::FRAME.percent(75, 100), rafters, |sketch, x| {
        sketch.pole(roof(x, 0.0) - up(0.06), roof(x, 1.0) - up(0.06), 0.045, POLE.inked(0.8));
    });
}

/// Seen from behind: the crew's door, a painting and the gas bottles.
fn back(sketch: &mut Sketch, boards: Paint) {
    sketch.panel(vec3(1.5, 0.05, 0.06), 0.8, 1.95, boards.toned(0.75).inked(0.9));
    sketch.disc(vec3(1.2, 1.0, 0.07), Vec3::Z, 0.035, BRASS);
    sketch.at(vec3(1.5, 1.5, 0.06), 0.0, hangings::poster);
    murals::any(sketch, vec3(-0.55, COUNTER + 0.05, -0.04), vec2(3.0, 1.6));
    for x in [-1.7, -1.35] {
        let flask = [(0.0, 0.13), (0.45, 0.13), (0.56, 0.04), (0.66, 0.05), (0.67, 0.0)];
        sketch.lathe(vec3(x, 0.0, 0.1), &flask, sketch.luck.pick(&[RED, ZINC]).inked(0.6));
    }
}

fn awning(sketch: &mut Sketch, colour: Paint) {
    let width = 2.0 * HALF_WIDTH + 0.5;
    let stripe = width / 9.0;
    sketch.each_made(
        Stint::ROOF,
        bays(width, stripe).zip([colour, CREAM].iter().cycle()),
        |sketch, (x, paint)| {
            let paint = paint.glowing(0.25);
            let point = |across: f32, back: f32| roof(x + stripe * (across - 0.5), back);
            sketch.surface(&Grid::new(2, 2, point), paint.sheet());
            let scallop = |across: f32| 0.12 + 0.12 * (PI * across).sin().max(0.0).sqrt();
            let valance =
                Grid::new(5, 2, |across, down| point(across, 0.0) - up(down * scallop(across)));
            sketch.close(|sketch| {
                sketch.surface(&valance, paint.with(Body::Flag(0.04)));
                sketch.line(valance.row(1), 0.6);
            });
        },
    );
    let rim =
        [(-0.5, 1.0), (-0.5, 0.0), (0.5, 0.0), (0.5, 1.0)].map(|(x, back)| roof(x * width, back));
    sketch.made(Stint::ROOF.end(), |sketch| {
        rim.windows(2).for_each(|pair| sketch.line(pair, 1.0));
    });
}

fn drinks(sketch: &mut Sketch) {
    sketch.close(|sketch| {
        sketch.each_made(STOCKING, [1.45, 1.95], |sketch, y| {
            sketch.block(vec3(0.0, y, 0.22 - HALF_DEPTH), vec3(3.6, 0.04, 0.24), PLANKS.inked(0.6));
            for x in bays(3.4, 0.26) {
                if sketch.luck.chance(0.7) {
                    small::bottle(sketch, vec3(x, y + 0.04, 0.24 - HALF_DEPTH));
                }
            }
        });
        for x in [-0.6, 0.2, 0.35, 1.3] {
            small::bottle(sketch, vec3(x, COUNTER, 0.8));
        }
        small::bottle_crate(sketch, vec3(-1.65, COUNTER, 0.4));
    });
}

fn sign(sketch: &mut Sketch, text: &str) {
    let (foot, width) = (roof(0.0, 0.12), 0.36 * text.len() as f32 + 0.5);
    sketch.made(Stint::PAINT.percent(60, 80), |sketch| {
        sketch.block(foot, vec3(width, 0.66, 0.06), Paint::planks(0x50406c).inked(1.0));
        let letters = [BRASS.glowing(0.9), CREAM.glowing(0.9)];
        lettering::word(sketch, foot + vec3(0.0, 0.35, 0.06), 0.4, text, &letters);
    });
}
