//! Triangles in pieces, each of which says from where and when it is drawn.

use std::ops::Range;

use content::site::Spell;
use content::{Floor, Id};
use glam::Vec3;
use space::{Fixture, PlantId};

#[derive(Clone, Debug, PartialEq)]
pub struct Mesh<V> {
    pub vertices: Vec<V>,
    pub indices: Vec<u32>,
    /// In the order of their indices, without gaps.
    pub pieces: Vec<Piece>,
}

impl<V> Default for Mesh<V> {
    fn default() -> Self {
        Self { vertices: Vec::new(), indices: Vec::new(), pieces: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// Its part of [`Mesh::indices`].
    pub indices: Range<u32>,
    /// A sphere round it, with room for what the vertex shader adds.
    pub centre: Vec3,
    pub radius: f32,
    /// The point that [`Self::sight`] is measured from. All levels of detail of a thing share it.
    pub anchor: Vec3,
    /// It is drawn while the eye is so many metres from the anchor.
    pub sight: Range<f32>,
    /// Within so many metres of the anchor the quality does not count, so that no room is bare.
    pub core: f32,
    /// Whether it belongs in the sun's shadow map, wherever the eye is. Of a thing with several
    /// levels of detail, one does.
    pub casts_shadow: bool,
    pub switch: Switch,
    /// What in it can come or go, each with its part of the indices.
    pub tenures: Vec<(Tenure, Range<u32>)>,
}

/// What it hangs on whether some triangles are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tenure {
    /// Until it is felled.
    Plant(PlantId),
    Spell(Spell),
    /// While it stands or, within the same spell, once it has blown over.
    Frail {
        id: Id<Fixture>,
        is_down: bool,
        spell: Spell,
    },
}

impl Piece {
    /// A `detail` of 1 is the usual; at 0.5 things turn coarse at half the distance.
    pub fn shows_from(&self, eye: Vec3, detail: f32) -> bool {
        let metres = eye.distance(self.anchor);
        self.sight.contains(&(metres.min(self.core) + (metres - self.core).max(0.0) / detail))
    }
}

/// When a piece is drawn, or a lamp shines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Switch {
    /// A bulb of this kind shows its glass by day, and gains its halo after dark.
    #[default]
    Always,
    Daylight,
    AfterDark,
    /// Of an item, which burns whenever it is drawn; its light flickers.
    Flame,
    /// While this floor plays; its light may move and pulse with the beat.
    Playing(Id<Floor>),
}
