//! The limewashed garages with their green gates, and rows of shabby sheds.

use content::site::BuildingStyle;
use content::site::Side;
use glam::vec2;

use super::windows::{self, Dressing};
use super::{Style, Wall, finishes, trim};
use crate::paint::{BOARDS, GREEN_BOARDS, LIMEWASH, OLD_TILES, Paint, STONE};
use crate::plants::bush::{IVY, ROSES};
use crate::sketch::Sketch;

pub const GARAGES: Style = Style {
    walls: &[LIMEWASH],
    gable: Some(BOARDS),
    roof: OLD_TILES,
    door: GREEN_BOARDS,
    inside: finishes::WORKSHOP,
    dress_wall: |sketch, wall| {
        weathered(sketch, wall);
        trim::door_lamps(sketch, wall, 7.0);
        trim::climber(sketch, wall, 0.32, [1.0, 2.6], ROSES);
    },
    dress_roof: |sketch, roof| trim::chimneys(sketch, roof, BuildingStyle::Garages, false),
};

pub const SHEDS: Style = Style {
    walls: &[Paint::plaster(0xd8ccb8), Paint::plaster(0xc8c4b4)],
    roof: Paint::planks(0x8c90a4),
    door: Paint::planks(0x6c8cac),
    dress_wall: weathered,
    dress_roof: |_, _| (),
    ..GARAGES
};

fn weathered(sketch: &mut Sketch, wall: &Wall) {
    let floor = wall.building.floor;
    wall.band(sketch, [-0.3, floor + 0.35], 0.04, STONE.inked(0.7));
    let bay = if wall.side == Side::Front { 2.2 } else { 4.5 };
    // The back wall is kept for shelves within, and for paint without.
    if wall.side == Side::Back {
        trim::murals(sketch, wall);
    } else {
        for sill in wall.places(bay, floor + 1.2, 1.5) {
            windows::set(sketch, wall, sill, vec2(0.95, 0.7), Dressing::Bare);
        }
    }
    for _ in 0..(wall.width / 3.0) as u8 {
        trim::bare_patch(sketch, wall, [floor + 0.4, floor + 1.0]);
    }
    trim::drainpipe(sketch, wall);
    trim::climber(sketch, wall, -1.0, [1.8, 2.8], IVY);
}
