//! The unfinished building: bare brick under a new roof.

use glam::{vec2, vec3};

use super::patterns::Pattern;
use super::{Decor, Style, Wall, finishes, hangings, lamps, trim, windows};
use crate::paint::{BRICK, PLANKS, Paint, STONE, TILES};
use crate::sketch::Sketch;

const HOLE: Paint = Paint::cloth(0x3a2838).glowing(0.8).inked(1.0);

pub const SHELL: Style = Style {
    walls: &[BRICK.toned(1.08)],
    gable: Some(PLANKS),
    roof: TILES.toned(1.08),
    door: PLANKS,
    inside: Decor {
        pattern: Pattern::Flakes(Paint::plaster(0xd8d0c4)),
        hangings: &[hangings::fuse_box, hangings::saw],
        lamp: lamps::bare_bulb,
        ..finishes::plain(BRICK, STONE)
    },
    dress_wall,
    dress_roof: |_, _| (),
};

/// Its windows are holes under a lintel, some with a board nailed across.
fn dress_wall(sketch: &mut Sketch, wall: &Wall) {
    for sill in wall.places(3.2, wall.building.floor + 1.0, 1.5) {
        sketch.panel(sill.extend(0.04), 1.1, 0.9, HOLE);
        sketch.panel((sill + vec2(0.0, 0.9)).extend(0.06), 1.5, 0.2, STONE.inked(0.7));
        windows::from_within(sketch, wall, sill, vec2(1.1, 0.9), |_| ());
        if sketch.luck.chance(0.6) {
            let (foot, board) = (sill.extend(0.08), PLANKS.inked(0.7));
            sketch.strip(foot + vec3(-0.7, 0.15, 0.0), foot + vec3(0.7, 0.6, 0.0), 0.16, board);
        }
    }
    trim::door_lamps(sketch, wall, 6.5);
}
