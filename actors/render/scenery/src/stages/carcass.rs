//! What all stages share, from the stakes to the last board of the back wall.

use content::site::{Stage, Stint};
use glam::{Vec2, Vec3, vec3};
use space::structure::{self, BACK_WALL, JOISTS, PARTITION_THICKNESS, POST_RADIUS, POSTS};

use super::{Design, MOTIF};
use crate::paint::{FRESH_TIMBER, POLE, Paint};
use crate::path::{SIDES, bays, corners, steps, up};
use crate::sketch::Sketch;
use crate::things::small;
use crate::{building_site, murals};

/// Metres: the thickness of the deck, and of the timbers under it.
const BOARD: f32 = 0.1;
const JOIST: f32 = 0.11;
/// Metres round a stage that are marked out.
const MARKED: f32 = 0.6;

pub fn draw(sketch: &mut Sketch, stage: &Stage, design: &Design) {
    let Stage { plot, deck, eaves, .. } = *stage;
    let (width, depth) = (plot.size.x, plot.size.y);
    if sketch.is_in_steps() {
        mark_out(sketch, plot.half(), design);
        underpin(sketch, stage);
        brace(sketch, stage);
    }
    skirt(sketch, vec3(width - BOARD, deck + 0.3 - BOARD, depth - BOARD), design.deck.toned(0.7));
    let stints = [Stint::DECK.percent(0, 70), Stint::PAINT.percent(40, 62)];
    let top = vec3(width, BOARD, depth);
    sketch.boarding(stints, up(deck - BOARD), top, [design.deck.inked(1.0); _]);
    let foot = vec3(0.0, deck, (PARTITION_THICKNESS - depth) / 2.0);
    let wall = vec3(width, eaves - deck, PARTITION_THICKNESS);
    let coats = design.walls.map(|it| it.inked(1.0));
    sketch.boarding([BACK_WALL, Stint::PAINT.percent(0, 40)], foot, wall, coats);
    sketch.close(|sketch| sketch.at(Vec3::Z * -depth / 2.0, 180.0, |it| backstage(it, stage)));
    sketch.each_made(POSTS, structure::posts(stage), |sketch, post| {
        let post = plot.to_local(post);
        let foot = vec3(post.x, 0.0, post.y);
        sketch.pole(foot, foot + up(eaves + 0.1), POST_RADIUS, design.posts.inked(1.0));
    });
}

fn mark_out(sketch: &mut Sketch, half: Vec2, design: &Design) {
    let pennant = Paint::cloth(design.colours[0]);
    sketch.meanwhile(None, Stint::FRAME.percent(0, 10), |sketch| {
        building_site::tape(sketch, half + MARKED, pennant);
    });
    building_site::overgrowth(sketch, building_site::all_over(half));
    sketch.meanwhile(Some(Stint::CLEAR.percent(88, 100)), JOISTS.end(), |sketch| {
        building_site::string_lines(sketch, half);
    });
}

/// Stumps, bearers on those, and joists for the boards.
fn underpin(sketch: &mut Sketch, stage: &Stage) {
    let (inner, top) = (stage.plot.half() - 0.2, stage.deck - BOARD - JOIST);
    let rows = steps(-inner.x, inner.x, 2 + (inner.x / 1.2) as usize);
    let feet = rows.clone().flat_map(|x| steps(-inner.y, inner.y, 3).map(move |z| vec3(x, 0.0, z)));
    sketch.each_made(Stint::FRAME.percent(0, 16), feet, |sketch, foot| {
        small::log(sketch, foot - up(0.1), foot + up(top - JOIST), 0.13);
    });
    sketch.each_made(Stint::FRAME.percent(16, 28), rows, |sketch, x| {
        sketch.block(
            vec3(x, top - JOIST, 0.0),
            vec3(0.15, JOIST, 2.0 * inner.y + 0.2),
            FRESH_TIMBER,
        );
    });
    let count = 2 + (inner.y / 0.33) as usize;
    sketch.each_made(JOISTS, steps(-inner.y, inner.y, count), |sketch, z| {
        sketch.block(vec3(0.0, top, z), vec3(2.0 * inner.x + 0.2, JOIST, 0.1), FRESH_TIMBER);
    });
}

/// Beams from post to post, and the laths that hold it all plumb until the wall does.
fn brace(sketch: &mut Sketch, stage: &Stage) {
    let half = stage.plot.half() - POST_RADIUS;
    let tops = corners(up(stage.eaves - 0.16), half.x, half.y);
    let sides = || tops.into_iter().zip(tops.into_iter().cycle().skip(1));
    sketch.each_made(Stint::FRAME.percent(82, 100), sides(), |sketch, (from, to)| {
        sketch.pole(from, to, 0.074, FRESH_TIMBER.inked(0.9));
    });
    sketch.meanwhile(Some(POSTS), Stint::ROOF.percent(20, 60), |sketch| {
        sketch.one_by_one(sides(), |sketch, (top, next)| {
            let foot = (top + (next - top).normalize() * 1.7).with_y(stage.deck - BOARD);
            sketch.pole(foot, top.with_y(0.72 * stage.eaves), 0.04, FRESH_TIMBER);
        });
    });
    let studs = bays(2.0 * half.x, 1.4).map(|x| vec3(x, stage.deck - BOARD, 0.04 - half.y));
    sketch.meanwhile(Some(Stint::FRAME.percent(92, 100)), BACK_WALL.end(), |sketch| {
        let stud = vec3(0.1, stage.eaves - stage.deck - BOARD, 0.06);
        sketch.one_by_one(studs, |it, foot| it.block(foot - Vec3::Z * 0.08, stud, FRESH_TIMBER));
    });
}

/// What closes the space under the deck.
fn skirt(sketch: &mut Sketch, size: Vec3, paint: Paint) {
    if !sketch.is_in_steps() {
        return sketch.block(up(-0.3), size, paint.inked(1.0));
    }
    for (side, turn) in [0.0, 90.0, 270.0, 180.0].into_iter().enumerate() {
        let (width, out) = if turn % 180.0 == 0.0 { (size.x, size.z) } else { (size.z, size.x) };
        let stints = [Stint::DECK.percent(70, 100), Stint::PAINT.percent(50, 80)];
        let stints = stints.map(|it| it.percent(25 * side, 25 * side + 25));
        let (foot, size) = (vec3(0.0, -0.3, out / 2.0 - 0.02), vec3(width, size.y, 0.04));
        sketch.at(Vec3::ZERO, turn, |it| it.boarding(stints, foot, size, [paint.inked(1.0); _]));
    }
}

/// The back wall from behind: a painting between the timbers that hold it up.
fn backstage(sketch: &mut Sketch, stage: &Stage) {
    let (half, low, high) = (stage.plot.half().x, stage.deck + 0.1, stage.eaves - 0.1);
    let timber = POLE.inked(0.6);
    sketch.made(BACK_WALL.end(), |sketch| {
        for side in SIDES {
            let (outer, inner) = (side * (half - 0.1), side * 0.62 * half);
            sketch.strip(vec3(inner, 0.0, 0.07), vec3(inner, high, 0.07), 0.14, timber);
            sketch.strip(vec3(outer, low, 0.05), vec3(inner, high, 0.05), 0.12, timber);
        }
        for y in [low, high] {
            sketch.strip(vec3(-half, y, 0.09), vec3(half, y, 0.09), 0.16, timber);
        }
    });
    let room = Vec2::new(1.15 * half, high - low - 0.5);
    sketch.made(MOTIF, |sketch| murals::any(sketch, up(low + 0.3), room));
}
