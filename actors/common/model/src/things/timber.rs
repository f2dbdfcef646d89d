//! Wood: the tree that a piece is of, the boughs that it still has, and the cut that is begun in it.
//!
//! A half has its split face in front. A quarter has one in front and one towards -x.

use std::f32::consts::PI;

use content::site::{Plant, Species};
use content::{Content, Cutting};
use glam::{FloatExt, Vec2, Vec3, vec3};
use serde::{Deserialize, Serialize};
use space::{crown_radius, stem_radius};

use super::item::Item;

/// In radians, from each bough to the next.
const GOLDEN_ANGLE: f32 = 2.4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timber {
    pub tree: Plant,
    /// The metres above that tree's foot at which the piece begins.
    pub from: f32,
    /// The share by which it is thinner at its far end.
    pub taper: f32,
    /// A bit for each of the tree's boughs that it has.
    pub boughs: u16,
    pub cut: Option<Cut>,
}

impl Default for Timber {
    /// What was brought, and not cut here.
    fn default() -> Self {
        let tree = Plant { species: Species::Pine, at: Vec2::ZERO, height: 0.0 };
        Self { tree, from: 0.0, taper: 0.0, boughs: 0, cut: None }
    }
}

/// In the item's frame.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cut {
    pub way: Cutting,
    /// Metres from the middle.
    pub along: f32,
    /// The direction, square to the grain, from which it was last struck.
    pub side: Vec3,
    /// From 0 up to 1.
    pub done: f32,
    /// Of the blade that was last in it.
    pub kerf: f32,
}

/// How a plant has grown, in metres.
#[derive(Clone, Copy)]
pub struct Growth {
    /// A bush has none.
    pub stem: f32,
    /// Of the stem, at its foot and at its top.
    pub radii: [f32; 2],
    pub boughs: u8,
    /// The heights at which the first and the last bough leave the stem.
    pub roots: [f32; 2],
    /// Of the first and of the last.
    lengths: [f32; 2],
    /// Of a bough at its root, for each metre of its length.
    stoutness: f32,
}

#[derive(Clone, Copy)]
pub struct Bough {
    pub number: u8,
    /// Metres from the middle of its piece.
    pub along: f32,
    /// Level, as the tree stood.
    pub outwards: Vec3,
    pub length: f32,
    /// At its root.
    pub thickness: f32,
}

/// Of a round length whose thick end has this radius.
pub fn tapered_volume(radius: f32, taper: f32, length: f32) -> f32 {
    let thin = 1.0 - taper;
    PI * radius * radius * length * (1.0 + thin + thin * thin) / 3.0
}

impl Growth {
    /// Metres up to which a pine keeps its lower boughs.
    pub const YOUNG: f32 = 10.0;

    pub fn of(plant: &Plant) -> Self {
        let (height, spread, girth) = (plant.height, crown_radius(plant), stem_radius(plant));
        let lowest = if height < Self::YOUNG { 0.2 } else { 0.44 + 0.18 * height.fract() };
        let (stem, top, boughs, roots, lengths, stoutness) = match plant.species {
            Species::Pine => (0.98, 0.25, 12, [0.92, lowest], [0.45, 0.85], 0.033),
            Species::Birch => (0.92, 0.15, 15, [0.28, 0.83], [0.6, 0.3], 0.026),
            Species::OldOak => (0.82, 0.42, 12, [0.22, 0.78], [0.62, 0.45], 0.046),
            Species::Linden | Species::Oak | Species::Apple => {
                (0.3, 0.9, 10, [0.27, 0.27], [0.9, 1.1], 0.05)
            }
            Species::Bush | Species::Elder | Species::Lilac => {
                (0.0, 1.0, 6, [0.0, 0.0], [0.6, 0.8], 0.028)
            }
        };
        Self {
            stem: stem * height,
            radii: [1.05 * girth, top * girth],
            boughs,
            roots: roots.map(|share| share * height),
            lengths: lengths.map(|share| share * spread),
            stoutness,
        }
    }
}

impl Cut {
    /// The metres that it has gone into wood of a radius. The rest breaks.
    pub fn depth(&self, radius: f32) -> f32 {
        1.4 * radius * self.done
    }
}

impl Bough {
    pub const TAPER: f32 = 0.5;

    pub fn is_dead(number: u8, species: Species) -> bool {
        species == Species::OldOak && matches!(number, 0 | 2 | 7 | 9..)
    }

    pub fn volume(&self) -> f32 {
        tapered_volume(self.thickness / 2.0, Self::TAPER, self.length)
    }
}

impl Item {
    pub fn boughs(&self) -> impl Iterator<Item = Bough> + Clone + use<> {
        let Timber { tree, from, boughs, .. } = self.timber;
        let (growth, middle) = (Growth::of(&tree), from + self.size.y / 2.0);
        (0..growth.boughs).filter(move |number| boughs & (1 << number) != 0).map(move |number| {
            let share = f32::from(number) / f32::from(growth.boughs - 1);
            let (sin, cos) = (GOLDEN_ANGLE * f32::from(number)).sin_cos();
            let length = growth.lengths[0].lerp(growth.lengths[1], share);
            Bough {
                number,
                along: growth.roots[0].lerp(growth.roots[1], share) - middle,
                outwards: vec3(sin, 0.0, -cos),
                length,
                thickness: growth.stoutness * length,
            }
        })
    }

    pub fn kilos_of_boughs(&self, content: &Content) -> f32 {
        let density = content.forestry.wood(self.timber.tree.species).density;
        self.boughs().map(|bough| density * bough.volume()).sum()
    }

    /// Of round wood, so many metres from its middle.
    pub fn radius_at(&self, along: f32) -> f32 {
        let share = (along / self.size.y + 0.5).clamp(0.0, 1.0);
        self.size.x / 2.0 * (1.0 - self.timber.taper * share)
    }
}
