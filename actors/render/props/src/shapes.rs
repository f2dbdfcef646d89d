//! The builders of items, by the names that `shape` gives them. Each draws in the item's frame.

mod building;
mod carvings;
mod clothes;
mod doors;
mod drinks;
pub mod fire;
mod first_aid;
mod food;
mod haymaking;
mod kitchen;
mod ladders;
mod litter;
mod loads;
pub mod smoking;
mod snails;
mod tents;
mod toys;
mod umbrella;
pub mod water;
pub mod wood;

use content::{Fault, ItemKind, unknown_name};

use crate::{Parts, Seen};

/// It runs in each frame for each item in view, so it only names meshes.
pub type Builder = fn(&Seen, &mut Parts);
pub type Shape = (&'static str, Builder);

const SHAPES: &[&[Shape]] = &[
    // One to a line.
    building::SHAPES,
    carvings::SHAPES,
    clothes::SHAPES,
    doors::SHAPES,
    drinks::SHAPES,
    fire::SHAPES,
    first_aid::SHAPES,
    food::SHAPES,
    haymaking::SHAPES,
    kitchen::SHAPES,
    ladders::SHAPES,
    litter::SHAPES,
    loads::SHAPES,
    smoking::SHAPES,
    snails::SHAPES,
    tents::SHAPES,
    toys::SHAPES,
    umbrella::SHAPES,
    water::SHAPES,
    wood::SHAPES,
];

/// They run for every item, after its shape.
pub const OVERLAYS: &[Builder] = &[fire::heated];

fn all() -> impl Iterator<Item = &'static Shape> {
    SHAPES.iter().copied().flatten()
}

pub fn find(name: &str) -> Option<Builder> {
    all().find(|shape| shape.0 == name).map(|shape| shape.1)
}

pub fn check(kind: &ItemKind) -> Result<(), Fault> {
    let unknown = kind.shape.as_deref().filter(|name| find(name).is_none());
    unknown.map_or(Ok(()), |name| {
        Err(Fault::new("shape", unknown_name("shape", name, all().map(|shape| shape.0))))
    })
}
