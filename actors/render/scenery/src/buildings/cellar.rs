//! The cellar: loose brick walls under joists and pipes, and the stairs that lead down to it.

use content::site::{Building, Cellar};
use glam::{Vec3, Vec3Swizzles, vec3};
use space::structure::cellar::{self, BRICK_LENGTH, RAIL_HEIGHT};
use space::structure::{DOORWAY_HEIGHT, WALL_THICKNESS};

use super::finishes::CELLAR;
use super::inside::{at_doorways, on_plot};
use super::rooms::Room;
use super::{Plan, lamps};
use crate::paint::{BOARDS, LIMEWASH, Paint, TIMBER, ZINC};
use crate::path::{SIDES, bays, steps, up};
use crate::sketch::Sketch;
use crate::things::small;

const METRES_TO_A_BULB: f32 = 5.5;
/// Metres by which the lining of the stairwell covers the ends of the joists.
const APRON: f32 = 0.1;

/// In the building's frame; the stairs belong to the ground floor, which they are seen from.
pub fn draw(sketch: &mut Sketch, plan: &Plan, below: &Cellar) {
    let own = &plan.own();
    let ([floor, ceiling], half) = (cellar::levels(own, below), own.plot.half());
    let dug = cellar::pit(own).half();
    let room = Room { plan, corners: [-dug, dug], floor, ceiling, decor: CELLAR };
    room.lay_floor(sketch, cellar::pit(own));
    room.line_walls(sketch, &cellar::walls(own, below, 0.0));
    for slab in cellar::slabs(own, below, 0.0) {
        room.lay_ceiling(sketch, slab.plot);
    }
    let well = cellar::well(own, below);
    for x in bays(2.0 * half.x, METRES_TO_A_BULB) {
        let places = bays(2.0 * half.y, METRES_TO_A_BULB).map(|z| vec3(x, ceiling, z));
        for hook in places.filter(|hook| well.distance(hook.xz()) > 0.3) {
            lamps::hang(sketch, CELLAR.lamp, hook, ceiling - 0.32, 7.0);
        }
    }
    sketch.close(|sketch| {
        at_doorways(sketch, &below.partitions, floor, |sketch, door| breach(sketch, door.width));
        let end = vec3(half.x - WALL_THICKNESS, ceiling - 0.2, WALL_THICKNESS + 0.08 - half.y);
        for (drop, paint) in [(0.0, ZINC), (0.14, Paint::cloth(0xb86848))] {
            sketch.pole(end.with_x(-end.x) - up(drop), end - up(drop), 0.04, paint.inked(0.6));
        }
    });
}

/// An opening under a baulk of timber, with bricks that stick out of its edges or have fallen.
fn breach(sketch: &mut Sketch, width: f32) {
    let baulk = vec3(width + 0.5, 0.16, BRICK_LENGTH + 0.04);
    sketch.block(up(DOORWAY_HEIGHT - 0.01), baulk, TIMBER.toned(1.3).inked(0.7));
    for side in SIDES {
        for y in steps(0.0, DOORWAY_HEIGHT - 0.2, 12) {
            let foot = vec3(side * (width / 2.0 + sketch.luck.between(0.02, 0.1)), y, 0.0);
            small::brick(sketch, foot + Vec3::Z * sketch.luck.pick(&[-0.085, 0.085]), 6.0);
        }
        for _ in 0..3 {
            let aside = side * (width / 2.0 + sketch.luck.between(0.1, 0.9));
            small::brick(sketch, vec3(aside, 0.0, side * sketch.luck.between(0.22, 0.4)), 60.0);
        }
    }
}

pub fn stairs(sketch: &mut Sketch, own: &Building, below: &Cellar) {
    let ([floor, ceiling], well) = (cellar::levels(own, below), cellar::well(own, below));
    for step in cellar::steps(own, below, 0.0) {
        let size = vec3(step.plot.size.x, step.top - floor - 0.04, step.plot.size.y);
        on_plot(sketch, step.plot, |sketch| {
            sketch.block(up(floor), size, CELLAR.wall);
            let tread = BOARDS.toned(sketch.luck.between(1.0, 1.25)).inked(0.7);
            sketch.block(up(step.top - 0.04), size.with_y(0.04) + vec3(0.03, 0.0, 0.02), tread);
        });
    }
    on_plot(sketch, well, |sketch| {
        for (turn, size) in [(0.0, well.size), (90.0, well.size.perp().abs())] {
            for turn in [turn, turn + 180.0] {
                let foot = vec3(0.0, ceiling - APRON, -size.y / 2.0);
                let lining = TIMBER.toned(1.6).sheet().inked(0.7);
                sketch
                    .at(Vec3::ZERO, turn, |it| it.panel(foot, size.x, own.floor - foot.y, lining));
            }
        }
    });
    for rail in cellar::rails(own, below, 0.0) {
        on_plot(sketch, rail.plot, |sketch| balustrade(sketch, rail.bottom, rail.plot.size.x));
    }
}

fn balustrade(sketch: &mut Sketch, floor: f32, length: f32) {
    let wood = TIMBER.toned(1.6).inked(0.6);
    sketch.block(up(floor + RAIL_HEIGHT - 0.05), vec3(length, 0.05, 0.07), wood);
    for side in SIDES {
        let newel = [(0.0, 0.05), (0.96, 0.045), (0.99, 0.02), (1.04, 0.055), (1.1, 0.0)];
        sketch.lathe(vec3(side * length / 2.0, floor, 0.0), &newel, wood);
    }
    for x in bays(length - 0.1, 0.19) {
        let spindle = [(0.0, 0.016), (0.25, 0.032), (RAIL_HEIGHT - 0.05, 0.014)];
        sketch.close(|sketch| sketch.lathe(vec3(x, floor, 0.0), &spindle, LIMEWASH.inked(0.3)));
    }
}
