//! How each kind of room is painted, lit and hung.

use content::site::Finish;

use super::festoons::{self, Festoons};
use super::hangings::{self, Hanging};
use super::lamps::{self, Fitting};
use super::patterns::Pattern;
use crate::Material;
use crate::paint::{BOARDS, BRICK, CREAM, PLANKS, POLE, Paint, TIMBER};

#[derive(Clone, Copy)]
pub struct Decor {
    pub wall: Paint,
    pub pattern: Pattern,
    /// What the lower part of the walls is lined with, and to what height.
    pub dado: Option<(Paint, f32)>,
    pub floor: Paint,
    /// Every other tile of a chequered floor.
    pub chequer: Option<Paint>,
    pub ceiling: Paint,
    pub joists: Option<Paint>,
    /// Taken in turn, wherever a wall has room.
    pub hangings: &'static [Hanging],
    pub lamp: Fitting,
    pub is_lit_by_props: bool,
    pub festoons: Option<Festoons>,
}

/// Of a building that has no rooms of its own.
pub const fn plain(wall: Paint, floor: Paint) -> Decor {
    Decor {
        wall,
        pattern: Pattern::None,
        dado: None,
        floor,
        chequer: None,
        ceiling: CREAM,
        joists: None,
        hangings: &[],
        lamp: lamps::enamel_shade,
        is_lit_by_props: false,
        festoons: None,
    }
}

pub const CELLAR: Decor = Decor {
    pattern: Pattern::Flakes(Paint::plaster(0xb09888)),
    ceiling: BOARDS.toned(0.75),
    joists: Some(TIMBER.toned(1.2)),
    hangings: &[hangings::cobweb, hangings::onions, hangings::fuse_box, hangings::cobweb],
    lamp: lamps::bare_bulb,
    ..plain(Paint::new(Material::Brick, 0xa8b8c0), Paint::plaster(0x988888))
};

pub const WORKSHOP: Decor = Decor {
    pattern: Pattern::Flakes(BRICK.toned(1.15)),
    dado: Some((Paint::plaster(0x7c9c94), 1.1)),
    hangings: &[hangings::poster, hangings::saw, hangings::hose, hangings::clock],
    ..plain(Paint::plaster(0xe0d8c0), Paint::plaster(0xa89c94))
};

const HALLWAY: Decor = Decor {
    pattern: Pattern::Stripes(Paint::cloth(0xf4c888)),
    dado: Some((Paint::planks(0x5c9c90), 1.0)),
    chequer: Some(Paint::cloth(0xb85c48)),
    hangings: &[hangings::landscape, hangings::portrait, hangings::poster, hangings::mirror],
    lamp: lamps::glass_globe,
    ..plain(Paint::cloth(0xffe8b0), Paint::cloth(0xe8d4ac))
};

const WASHROOM: Decor = Decor {
    pattern: Pattern::Sprigs(Paint::cloth(0x80b0d8)),
    dado: Some((Paint::cloth(0x78bcc8), 1.3)),
    chequer: Some(Paint::cloth(0x5888b0)),
    hangings: &[hangings::mirror, hangings::poster],
    lamp: lamps::glass_globe,
    ..plain(CREAM, CREAM)
};

const KITCHEN: Decor = Decor {
    pattern: Pattern::Sprigs(Paint::cloth(0x6890c8)),
    dado: Some((Paint::planks(0xf0c860), 0.95)),
    joists: Some(POLE.toned(1.1)),
    chequer: Some(Paint::cloth(0x588878)),
    hangings: &[hangings::plates, hangings::clock, hangings::onions, hangings::poster],
    ..plain(Paint::cloth(0xfff4dc), Paint::cloth(0xe8dcc0))
};

const PARLOUR: Decor = Decor {
    pattern: Pattern::Sprigs(Paint::cloth(0xf0d8a0)),
    dado: Some((Paint::planks(0x9c6448), 0.7)),
    hangings: &[hangings::portrait, hangings::landscape, hangings::portrait, hangings::mirror],
    lamp: lamps::fringed_shade,
    ..plain(Paint::cloth(0x78a488), BOARDS.toned(1.15))
};

const DINING_ROOM: Decor = Decor {
    pattern: Pattern::Stripes(Paint::cloth(0xf0d498)),
    dado: Some((Paint::planks(0x4c98a0), 0.85)),
    hangings: &[hangings::landscape, hangings::poster, hangings::portrait, hangings::plates],
    joists: Some(POLE.toned(1.1)),
    lamp: lamps::cartwheel,
    festoons: Some(festoons::garlands),
    ..plain(Paint::cloth(0xfff0c8), PLANKS)
};

const FLAT: Decor = Decor {
    dado: Some((Paint::cloth(0x4c9c9c), 1.15)),
    is_lit_by_props: true,
    ..plain(Paint::plaster(0xf8ecd0), Paint::planks(0xb87c54))
};

const TAPROOM: Decor = Decor {
    pattern: Pattern::Sprigs(Paint::cloth(0x78a484)),
    dado: Some((Paint::planks(0x8c4c38), 1.15)),
    ceiling: Paint::plaster(0xa86058),
    joists: Some(TIMBER.toned(1.1)),
    is_lit_by_props: true,
    ..plain(Paint::plaster(0x3c806c), Paint::planks(0x885c4c))
};

pub fn decor(finish: Finish) -> Decor {
    match finish {
        Finish::Hallway => HALLWAY,
        Finish::Washroom => WASHROOM,
        Finish::Kitchen => KITCHEN,
        Finish::Parlour => PARLOUR,
        Finish::DiningRoom => DINING_ROOM,
        Finish::Workshop => WORKSHOP,
        Finish::Flat => FLAT,
        Finish::Taproom => TAPROOM,
    }
}
