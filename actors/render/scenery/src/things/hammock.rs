//! Places to lie about in: a hammock between two poles, and a platform round a tree.

use std::f32::consts::PI;

use content::site::Stint;
use glam::{Vec3, vec3};

use crate::lines;
use crate::paint::{CREAM, FESTIVAL_COLOURS, FRESH_TIMBER, LOG, PLANKS, POLE, Paint};
use crate::path::{SIDES, corners, steps, up};
use crate::sketch::{Grid, Sketch};

const HANG: Stint = Stint::of("hang");
const RAIL: Stint = Stint::of("rail");

pub fn draw(sketch: &mut Sketch) {
    let colour = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS[..3]));
    sketch.each_made(
        HANG.percent(45, 100),
        steps(-1.0, 0.6, 5).zip([colour, CREAM].iter().cycle()),
        |sketch, (edge, paint)| {
            let stripe = Grid::new(8, 2, |along, across| {
                let (belly, z) = ((PI * along).sin().max(0.02), edge + 0.4 * across);
                vec3(3.0 * along - 1.5, 1.3 - belly * (0.8 - 0.25 * z * z), 0.42 * z * belly.sqrt())
            });
            sketch.surface(&stripe, paint.sheet());
            sketch.line(stripe.row(usize::from(edge > 0.0)), 0.4);
        },
    );
    sketch.each_made(HANG.percent(0, 45), SIDES, |sketch, side| {
        sketch.pole(
            vec3(1.62 * side, -0.1, 0.0),
            vec3(1.74 * side, 1.7, 0.0),
            0.07,
            LOG.inked(0.8),
        );
        sketch.line(&[vec3(1.5 * side, 1.3, 0.0), vec3(1.72 * side, 1.5, 0.0)], 0.9);
    });
}

/// Its deck is high enough to walk under.
pub fn platform(sketch: &mut Sketch) {
    const DECK: f32 = 2.25;
    let posts = corners(Vec3::ZERO, 1.6, 1.6);
    let sides = posts.into_iter().zip(posts.into_iter().cycle().skip(1));
    sketch.each_made(Stint::FRAME.percent(0, 45), posts, |sketch, foot| {
        sketch.pole(foot - up(0.2), foot + up(DECK + 1.0), 0.07, LOG.inked(0.9));
    });
    sketch.added(Stint::FRAME.percent(45, 100), |sketch| {
        sketch.one_by_one(sides.clone(), |sketch, (foot, next)| {
            let [from, to] = [foot, next].map(|it| it + up(DECK - 0.07));
            sketch.pole(from, to, 0.07, FRESH_TIMBER);
            for (end, other) in [(from, to), (to, from)] {
                sketch.pole(end - up(0.5), end.lerp(other, 0.16), 0.04, FRESH_TIMBER);
            }
        });
    });
    let stints = [Stint::DECK, RAIL.end()];
    sketch.boarding(stints, up(DECK), vec3(3.4, 0.12, 3.4), [PLANKS.inked(1.0); _]);
    sketch.each_made(RAIL.percent(0, 55), sides.clone(), |sketch, (foot, next)| {
        sketch.pole(foot + up(DECK + 0.85), next + up(DECK + 0.85), 0.04, POLE.inked(0.6));
    });
    sketch.each_made(RAIL.percent(55, 100), sides, |sketch, (foot, next)| {
        lines::bunting(sketch, foot + up(DECK + 0.8), next + up(DECK + 0.8), 0.12);
        sketch.close(|sketch| {
            let cushion = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS));
            sketch.lump(foot * 0.68 + up(DECK + 0.25), vec3(0.4, 0.2, 0.4), cushion);
        });
    });
    lines::bulbs(sketch, posts[0] * 1.08 + up(DECK), posts[1] * 1.08 + up(DECK), 0.15);
}
