//! Doors and gates, with their frames and steps. Open leaves lie flat against the wall.

use content::site::{Door, Doorway};
use glam::{Vec3, vec2, vec3};
use space::structure::{self, DOORWAY_HEIGHT, WALL_THICKNESS};

use super::Wall;
use crate::paint::{BRASS, GLASS, IRON, LIMEWASH, Paint, STONE, TIMBER};
use crate::path::{SIDES, up};
use crate::sketch::Sketch;

/// From this width on, a door has two leaves.
const GATE_WIDTH: f32 = 1.45;
const FRAME: f32 = 0.16;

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
            leaves(sketch, wall, door);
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
    let wood = Paint::planks(0xb87850);
    for turn in [0.0, 180.0].into_iter().filter(|_| !open) {
        sketch.at(Vec3::ZERO, turn, |sketch| {
            let face = |x: f32, y: f32, coat: f32| vec3(x, y, thickness / 2.0 + 0.02 + coat);
            sketch.panel(face(0.0, 0.0, 0.0), width, DOORWAY_HEIGHT, wood);
            for (y, height) in [(0.2, 0.65), (1.05, 0.85)] {
                sketch.panel(face(0.0, y, 0.005), 0.62 * width, height, wood.toned(1.2).inked(0.5));
            }
            sketch.disc(face(0.39 * width, 1.0, 0.01), Vec3::Z, 0.035, BRASS.inked(0.4));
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

fn leaves(sketch: &mut Sketch, wall: &Wall, door: &Door) {
    let (Door { at, width, height, open, .. }, paint) = (*door, wall.plan.style.door);
    let hinges = if width < GATE_WIDTH { &SIDES[..1] } else { &SIDES };
    let leaf = width / hinges.len() as f32;
    for side in hinges {
        let x = side * (width / 2.0 + if open { FRAME + leaf / 2.0 } else { -leaf / 2.0 });
        if (at + x).abs() + leaf / 2.0 > wall.width / 2.0 {
            continue;
        }
        let hinge = if open { -side } else { *side };
        sketch.at(vec3(x, 0.0, 0.13), 0.0, |sketch| {
            sketch.panel(Vec3::ZERO, leaf, height, paint.inked(1.0));
            if wall.building.ceiling.is_some() {
                house_door(sketch, leaf, height, hinge, paint);
            } else {
                braces(sketch, leaf, height, hinge, paint);
            }
        });
    }
}

fn house_door(sketch: &mut Sketch, width: f32, height: f32, hinge: f32, paint: Paint) {
    let pane = GLASS.glowing(0.85).inked(0.7);
    sketch.panel(vec3(0.0, 0.56 * height, 0.03), 0.52 * width, 0.3 * height, pane);
    sketch.close(|sketch| {
        let field = paint.toned(1.2).inked(0.6);
        sketch.panel(vec3(0.0, 0.1 * height, 0.03), 0.6 * width, 0.32 * height, field);
        sketch.disc(vec3(-0.4 * hinge * width, 0.48 * height, 0.04), Vec3::Z, 0.04, BRASS);
    });
}

fn braces(sketch: &mut Sketch, width: f32, height: f32, hinge: f32, paint: Paint) {
    let (batten, edge) = (paint.toned(1.25).inked(0.6), hinge * (width / 2.0 - 0.12));
    sketch.close(|sketch| {
        for y in [0.15 * height, 0.8 * height] {
            sketch.panel(vec3(0.0, y, 0.04), width - 0.1, 0.16, batten);
            sketch.panel(vec3(0.8 * edge, y + 0.055, 0.06), 0.3 * width, 0.05, IRON);
        }
        let (low, high) =
            (vec3(edge, 0.15 * height + 0.2, 0.025), vec3(-edge, 0.79 * height, 0.025));
        sketch.strip(low, high, 0.14, batten);
    });
}
