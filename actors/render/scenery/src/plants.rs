//! Trees and bushes, each in three levels of detail.

mod birch;
mod broadleaf;
pub mod bush;
mod crown;
pub mod old_oak;
mod pine;

use content::Plot;
use content::site::{Plant, Species};
use glam::{Vec2, Vec3};
use space::{PlantId, Space, crown_radius, stem_radius};

pub use self::crown::{Crown, Limb};
use crate::Sprite::{self, Apples, Blossom, LeavesLoose, LeavesRound, LeavesWide};
use crate::luck::Luck;
use crate::paint::Paint;
use crate::path::up;
use crate::sketch::{Detail, Foliage, Group, Sketch};

/// The share of a pine's height up to which its bark is grey.
pub const OLD_BARK_ENDS: f32 = 0.3;
const CELL: f32 = 22.0;
const LEAVES: &[Sprite] = &[LeavesRound, LeavesWide, LeavesRound, LeavesLoose];
const APPLE: Foliage = Foliage::new(0x6a9c40, &[Apples], 0xe8482c);
pub const ELDER: Foliage = Foliage::new(0x5c9440, &[Blossom, Blossom, LeavesWide], 0xfff4d8);
const LILAC: Foliage = Foliage::new(0x4f8a48, &[Blossom], 0xc08ae0);

/// A plant's measures, in metres.
#[derive(Clone, Copy)]
struct Size {
    height: f32,
    /// The radius of its crown.
    spread: f32,
    /// The radius of its trunk.
    girth: f32,
}

impl Size {
    fn of(plant: &Plant) -> Self {
        Self { height: plant.height, spread: crown_radius(plant), girth: stem_radius(plant) }
    }
}

type Growth = fn(&mut Sketch, Species, Size, Detail);

pub const fn leaves(colour: u32) -> Foliage {
    Foliage::new(colour, LEAVES, 0xffffff)
}

/// So far up a tree, as a share of its height.
pub fn bark(species: Species, level: f32) -> Paint {
    match species {
        Species::Pine if level < OLD_BARK_ENDS => pine::OLD_BARK,
        Species::Pine => pine::BARK,
        Species::Birch => birch::BARK,
        Species::OldOak => old_oak::BARK,
        _ => broadleaf::BARK,
    }
}

/// In its usual green.
pub fn foliage(species: Species) -> Foliage {
    match species {
        Species::Pine => pine::NEEDLES.flattened(0.55),
        Species::Birch => birch::SPRAYS,
        Species::Linden => leaves(0x78a43c),
        Species::Oak | Species::Bush => leaves(0x589046),
        Species::OldOak => old_oak::LEAVES,
        Species::Apple => APPLE,
        Species::Elder => ELDER,
        Species::Lilac => LILAC,
    }
}

pub fn draw(sketch: &mut Sketch, plant: &Plant, space: &Space) {
    for detail in [Detail::Close, Detail::Middle, Detail::Far] {
        sketch.held_by(crate::Tenure::Plant(PlantId::of(plant)), |sketch| {
            level(sketch, plant, space, detail, grow)
        });
    }
}

/// One that has a whole forest before it when it is far away, and is a single card then.
pub fn draw_outlying(sketch: &mut Sketch, plant: &Plant, space: &Space) {
    level(sketch, plant, space, Detail::Close, grow);
    level(sketch, plant, space, Detail::Middle, grow);
    level(sketch, plant, space, Detail::Far, |sketch, _, Size { height, .. }, _| {
        sketch.clump(up(0.4 * height), 0.42 * height, leaves(0x4c8054).flattened(1.1), up(0.2));
    });
}

/// One that is part of a thing, and too slight to be felled.
pub fn sapling(sketch: &mut Sketch, species: Species, height: f32) {
    let size = Size::of(&Plant { species, at: Vec2::ZERO, height });
    for detail in [Detail::Close, Detail::Middle, Detail::Far] {
        sketch.luck = Luck::at(Vec2::splat(height));
        sketch.detail(detail, |sketch| grow(sketch, species, size, detail));
    }
}

fn level(sketch: &mut Sketch, plant: &Plant, space: &Space, detail: Detail, draw: Growth) {
    let size = Size::of(plant);
    // Each level starts with the same luck, so that all have the same outline.
    sketch.begin(Group::of_cell(plant.at, CELL, space), plant.at);
    sketch.on(Plot::new(plant.at, Vec2::ZERO, 0.0), space.ground.height(plant.at), |sketch| {
        sketch.detail(detail, |sketch| draw(sketch, plant.species, size, detail));
    });
}

/// The foliage of one plant of a species.
fn green(luck: &Luck, species: Species) -> Foliage {
    match species {
        Species::Linden => leaves(luck.pick(&[0x78a43c, 0x7aa23c, 0x6a9c3a])),
        Species::Oak => leaves(luck.pick(&[0x5c9444, 0x548c48])),
        Species::Bush => leaves(luck.pick(&[0x568c44, 0x64983e, 0x4c8648])),
        _ => foliage(species),
    }
}

fn grow(sketch: &mut Sketch, species: Species, size: Size, detail: Detail) {
    let Crown { lean, limbs } = Crown::grown(&sketch.luck, species, size, detail);
    match species {
        Species::Pine => pine::trunk(sketch, size, lean, detail),
        Species::Birch => birch::trunk(sketch, size, lean, detail),
        Species::OldOak => old_oak::trunk(sketch, size, lean),
        _ if species.is_bush() => {}
        _ => broadleaf::trunk(sketch, size, &limbs, detail),
    }
    limbs.iter().for_each(|limb| limb.draw(sketch, bark(species, 1.0)));
}

/// A point of a stem that bows, at a share of its height.
fn stem(height: f32, lean: Vec3, level: f32) -> Vec3 {
    up(level * height) + lean * level * level
}

/// The value for close by, for the middle distance or for far away.
fn by_detail<T>(detail: Detail, [close, middle, far]: [T; 3]) -> T {
    match detail {
        Detail::Close => close,
        Detail::Middle => middle,
        _ => far,
    }
}
