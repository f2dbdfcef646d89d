//! The deer fence round the forest, which shows where the site ends. It bars the roads with poles.

use content::Plot;
use content::site::{Site, Surface};
use glam::{Vec2, Vec3, vec3};
use space::{Space, along};

use crate::paint::{CREAM, POLE, RED};
use crate::path::{steps, up};
use crate::sketch::{Group, Sketch};

/// Metres within the site's edge: just beyond the furthest that a body gets.
const INSET: f32 = 0.7;
const POST_SPACING: f32 = 3.4;
const HEIGHT: f32 = 1.6;
const CELL: f32 = 32.0;

pub fn draw(sketch: &mut Sketch, site: &Site, space: &Space) {
    if site.forest.species.is_empty() {
        return;
    }
    let plot = site.plot().grown(-INSET);
    for side in round(plot).windows(2) {
        let spacing = plot.size.x / (plot.size.x / POST_SPACING).round();
        for (at, ahead) in
            along(side, spacing).into_iter().filter(|it| it.0.distance(side[1]) > 0.1)
        {
            let (next, base) = (at + ahead * spacing, space.ground.land(at));
            let span = vec3(next.x - at.x, space.ground.land(next) - base, next.y - at.y);
            let on_road = space.ground.surface(at.midpoint(next)) == Surface::Tar;
            sketch.begin(Group::of_cell(at, CELL, space), at);
            sketch.on(Plot::new(at, Vec2::ZERO, 0.0), base, |sketch| {
                sketch.close(
                    |sketch| if on_road { barrier(sketch, span) } else { fence(sketch, span) },
                );
            });
        }
    }
}

/// The corners of a plot, and the first again.
pub fn round(plot: Plot) -> [Vec2; 5] {
    [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y, Vec2::ZERO].map(|it| plot.point(it))
}

fn fence(sketch: &mut Sketch, span: Vec3) {
    let top = up(HEIGHT + 0.15) + sketch.luck.scatter(0.04);
    sketch.pole(up(-0.2), top, 0.06, POLE.toned(0.85).inked(0.7));
    sketch.pole(up(HEIGHT - 0.1), span + up(HEIGHT), 0.034, POLE.inked(0.5));
    for y in steps(0.3, 1.15, 3) {
        sketch.line(&[up(y), span / 2.0 + up(y - 0.05), span + up(y)], 0.45);
    }
}

fn barrier(sketch: &mut Sketch, span: Vec3) {
    sketch.pole(up(-0.2), up(1.15), 0.06, CREAM.inked(0.7));
    for (share, paint) in steps(0.0, 5.0 / 6.0, 6).zip([RED, CREAM].iter().cycle()) {
        let from = span * share + up(1.0);
        sketch.pole(from, from + span / 6.0, 0.08, paint.glowing(-0.4).inked(0.6));
    }
}
