//! Places to lie about in: a hammock between two poles, and a platform round a tree.

use std::f32::consts::PI;

use glam::{Vec3, vec3};

use crate::lines;
use crate::paint::{CREAM, FESTIVAL_COLOURS, LOG, PLANKS, POLE, Paint};
use crate::path::{SIDES, corners, steps, up};
use crate::sketch::{Grid, Sketch};

pub fn draw(sketch: &mut Sketch) {
    let colour = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS[..3]));
    for (edge, paint) in steps(-1.0, 0.6, 5).zip([colour, CREAM].iter().cycle()) {
        let stripe = Grid::new(8, 2, |along, across| {
            let (belly, z) = ((PI * along).sin().max(0.02), edge + 0.4 * across);
            vec3(3.0 * along - 1.5, 1.3 - belly * (0.8 - 0.25 * z * z), 0.42 * z * belly.sqrt())
        });
        sketch.surface(&stripe, paint.sheet());
        sketch.line(stripe.row(usize::from(edge > 0.0)), 0.4);
    }
    for side in SIDES {
        sketch.pole(
            vec3(1.62 * side, -0.1, 0.0),
            vec3(1.74 * side, 1.7, 0.0),
            0.07,
            LOG.inked(0.8),
        );
        sketch.line(&[vec3(1.5 * side, 1.3, 0.0), vec3(1.72 * side, 1.5, 0.0)], 0.9);
    }
}

/// Its deck is high enough to walk under.
pub fn platform(sketch: &mut Sketch) {
    const DECK: f32 = 2.25;
    sketch.block(up(DECK), vec3(3.4, 0.12, 3.4), PLANKS.inked(1.0));
    let posts = corners(Vec3::ZERO, 1.6, 1.6);
    for (foot, next) in posts.iter().zip(posts.iter().cycle().skip(1)) {
        sketch.pole(foot - up(0.2), foot + up(DECK + 1.0), 0.07, LOG.inked(0.9));
        sketch.pole(foot + up(DECK + 0.85), next + up(DECK + 0.85), 0.04, POLE.inked(0.6));
        lines::bunting(sketch, foot + up(DECK + 0.8), next + up(DECK + 0.8), 0.12);
        sketch.close(|sketch| {
            let cushion = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS));
            sketch.lump(foot * 0.68 + up(DECK + 0.25), vec3(0.4, 0.2, 0.4), cushion);
        });
    }
    lines::bulbs(sketch, posts[0] * 1.08 + up(DECK), posts[1] * 1.08 + up(DECK), 0.15);
}
