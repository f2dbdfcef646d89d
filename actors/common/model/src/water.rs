//! Liquid that is in no vessel: on the ground, in the air and in hoses.

mod hose;
mod soak;
mod underfoot;

use std::sync::Arc;

use content::{Id, Liquid};
use glam::Vec3;
use imbl::{OrdMap, Vector};
use serde::{Deserialize, Serialize};

pub use self::hose::{Bit, Hose};
pub use self::soak::{Soak, SoakTile, Spot, TileId};
pub use self::underfoot::Underfoot;
use crate::clock::Tick;
use crate::roster::PersonId;
use crate::things::ItemId;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Water {
    pub ground: Soak,
    /// From 0 to 1: how far long rain has softened all ground in the open.
    pub sodden: f32,
    /// By their nozzles.
    pub hoses: OrdMap<ItemId, Arc<Hose>>,
    /// Those of the last tick, for eyes and ears.
    pub streams: Vector<Stream>,
    /// Since when a player's bladder has been full.
    pub bursting: OrdMap<PersonId, Tick>,
    /// What somebody has put down in order to pee, and will take up again.
    pub set_aside: OrdMap<PersonId, Vec<ItemId>>,
}

/// An arc of liquid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stream {
    pub liquid: Id<Liquid>,
    /// In a second.
    pub litres: f32,
    /// The vessel or the nozzle in a hand that it comes out of.
    pub tool: Option<ItemId>,
    pub from: Vec3,
    pub velocity: Vec3,
    /// Until it meets something.
    pub seconds: f32,
}

impl Stream {
    /// In m/s².
    pub const GRAVITY: f32 = 9.81;

    /// Where a drop is after so many seconds.
    pub fn after(&self, seconds: f32) -> Vec3 {
        self.from + (self.velocity - Vec3::Y * Self::GRAVITY * seconds / 2.0) * seconds
    }

    pub fn end(&self) -> Vec3 {
        self.after(self.seconds)
    }
}

impl Water {
    /// The nozzle and the number of the melted bit of hose that is nearest to a point.
    pub fn melted_near(&self, point: Vec3) -> Option<(ItemId, usize, &Bit)> {
        /// In metres.
        const NEAR: f32 = 0.8;
        let bits = self.hoses.iter().flat_map(|(id, hose)| {
            hose.bits.iter().enumerate().map(move |(number, bit)| (*id, number, bit))
        });
        let away = |bit: &Bit| bit.at.distance(point);
        let near = bits.filter(|(.., bit)| bit.is_melted() && away(bit) < NEAR);
        // What is still open goes before what has been taped.
        let rank = |bit: &Bit| away(bit) + if bit.taped { NEAR } else { 0.0 };
        near.min_by(|one, other| rank(one.2).total_cmp(&rank(other.2)))
    }
}
