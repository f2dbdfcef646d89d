//! Doorways, with their frames and steps, and the doors that are locked. The other leaves are items.

use content::site::{Door, Doorway};
use glam::{Vec3, vec2, vec3};
use space::structure::{self, DOOR_FRAME as FRAME, DOORWAY_HEIGHT, GATE_WIDTH, WALL_THICKNESS};

use super::Wall;
use super::leaves::{self, Leaf};
use crate::paint::{LIMEWASH, STONE, TIMBER};
use crate::path::{SIDES, up};
use crate::sketch::Sketch;

/// Metres of wall that a door takes up to each side of its middle.
pub fn reach(door: &Door) -> f32 {
    let leaf = if door.width < GATE_WIDTH { door.width } else { door.width / 2.0 };
    door.width / 2.0 + FRAME + if door.open { leaf } else { 0.0 }
}

pub fn draw(sketch: &mut Sketch, wall: &Wall, door: &Door) {
    let (Door { at, width, height, open, .. }, floor) = (*door, wall.building.floor);
    let passage = wall.is_hidden(vec2(at, floor + 1.0));
    sketch.at(vec3(at, floor, 0.0), 0.0, |sketch| {
        if open {
            let room = passage.then_some(wall.plan.id);
            sketch.inside(room, |sketch| reveal(sketch, width, height));
        }
        if !passage {
            frame(sketch, width, height);
        }
        if !passage && !open {
            locked(sketch, wall, door);
        }
    });
    if open {
        wall.behind(sketch, |sketch| {
            sketch.at(vec3(at, floor, 0.0), 0.0, |it| frame(it, width, height))
        });
    }
    for step in structure::steps(wall.building, door, 0.0).filter(|_| !passage) {
        let (centre, size) = (wall.face.to_local(step.plot.at), step.plot.size);
        let foot = vec3(centre.x, -0.2, centre.y);
        sketch.block(foot, vec3(size.x, step.top + 0.2, size.y), STONE.inked(0.75));
    }
}

/// A doorway in a wall of this thickness, from the middle of its threshold.
pub fn inner(sketch: &mut Sketch, &Doorway { width, open, .. }: &Doorway, thickness: f32) {
    const CASING: f32 = 0.11;
    let (paint, depth) = (LIMEWASH.inked(0.6), thickness + 0.06);
    sketch.block(up(DOORWAY_HEIGHT - 0.01), vec3(width + 2.6 * CASING, 0.14, depth + 0.02), paint);
    for side in SIDES {
        let foot = Vec3::X * side * (width + CASING - 0.02) / 2.0;
        sketch.block(foot, vec3(CASING, DOORWAY_HEIGHT, depth), paint);
    }
    for (turn, hinge) in [(0.0, -1.0), (180.0, 1.0)].into_iter().filter(|_| !open) {
        let leaf = Leaf { width, height: DOORWAY_HEIGHT, hinge, paint: leaves::VARNISH };
        sketch.at(Vec3::ZERO, turn, |sketch| {
            sketch.at(Vec3::Z * (thickness / 2.0 + 0.02), 0.0, |sketch| {
                sketch.panel(Vec3::ZERO, width, leaf.height, leaf.paint);
                leaves::panelling(sketch, leaf);
            });
        });
    }
}

fn frame(sketch: &mut Sketch, width: f32, height: f32) {
    let timber = TIMBER.inked(0.8);
    for side in SIDES {
        sketch.panel(vec3(side * (width + FRAME) / 2.0, 0.0, 0.09), FRAME, height, timber);
    }
    sketch.panel(vec3(0.0, height, 0.09), width + 3.0 * FRAME, 1.3 * FRAME, timber);
}

/// The faces of the opening itself.
fn reveal(sketch: &mut Sketch, width: f32, height: f32) {
    let (outer, inner) = (Vec3::Z * 0.09, Vec3::Z * -(WALL_THICKNESS + 0.09));
    let (right, top) = (Vec3::X * width / 2.0, up(height));
    for pair in [-right, top - right, top + right, right].windows(2) {
        let outline = [pair[0] + outer, pair[0] + inner, pair[1] + inner, pair[1] + outer];
        sketch.quad(outline, TIMBER.toned(1.3));
    }
}

fn locked(sketch: &mut Sketch, wall: &Wall, door: &Door) {
    let (Door { width, height, .. }, paint) = (*door, wall.plan.style.door);
    let hinges = if width < GATE_WIDTH { &SIDES[..1] } else { &SIDES };
    let dress = if wall.building.ceiling.is_some() { leaves::house_door } else { leaves::braces };
    for &hinge in hinges {
        let leaf = Leaf { width: width / hinges.len() as f32, height, hinge, paint };
        sketch.at(vec3(hinge * (width - leaf.width) / 2.0, 0.0, 0.13), 0.0, |sketch| {
            sketch.panel(Vec3::ZERO, leaf.width, height, paint.inked(1.0));
            dress(sketch, leaf);
        });
    }
}
