//! A glazed veranda of painted boards.

use glam::vec2;

use super::windows::{self, Dressing};
use super::{Decor, Style, Wall, finishes, hangings, lamps, trim};
use crate::paint::{BLUE_BOARDS, BRICK, GREEN_BOARDS, LIMEWASH, PLANKS, Paint, TILES};
use crate::sketch::Sketch;

const WHITE_BOARDS: Paint = Paint::planks(0xfff4e0).toned(1.1);

pub const PORCH: Style = Style {
    walls: &[WHITE_BOARDS],
    gable: Some(BLUE_BOARDS),
    roof: TILES,
    door: GREEN_BOARDS,
    inside: Decor {
        dado: Some((BLUE_BOARDS, 0.8)),
        hangings: &[hangings::landscape, hangings::onions],
        lamp: lamps::glass_globe,
        ..finishes::plain(WHITE_BOARDS, PLANKS)
    },
    dress_wall,
    dress_roof: |_, _| (),
};

fn dress_wall(sketch: &mut Sketch, wall: &Wall) {
    let (floor, eaves) = (wall.building.floor, wall.building.eaves);
    wall.band(sketch, [-0.3, floor], 0.05, BRICK.toned(0.88).inked(0.7));
    wall.band(sketch, [floor, floor + 0.8], 0.03, BLUE_BOARDS.inked(0.6));
    wall.band(sketch, [eaves - 0.1, eaves + 0.08], 0.06, LIMEWASH.inked(0.6));
    for sill in wall.places(1.1, floor + 0.95, 0.9) {
        windows::set(sketch, wall, sill, vec2(0.8, eaves - floor - 1.3), Dressing::Curtains);
    }
    trim::door_lamps(sketch, wall, 7.5);
}
