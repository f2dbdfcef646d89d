//! What has flames of its own: a fireplace, or a ring of gas.

use std::f32::consts::TAU;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{ItemKind, Rack};
use crate::Content;
use crate::catalog::Id;
use crate::error::{Fault, between, require};

/// Its racks are rings round its middle: `from` gives the height of each, and `to` its radius.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Burner {
    pub feed: Feed,
    /// Where the flames rise from, in the item's frame, and the metres round that which they take.
    pub bed: Vec3,
    pub radius: f32,
    /// The metres of chain by which its grill hangs.
    #[serde(default)]
    pub chain: f32,
    /// What it is burning in a game that begins after dusk.
    pub laid_with: Option<Id<ItemKind>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feed {
    /// All that lies in it and is not food.
    Fuel,
    /// It is on while there is something to cook.
    Gas,
}

impl Rack {
    /// The yaw of a slot, if the rack is a ring.
    pub fn bearing_of(&self, slot: u16) -> f32 {
        TAU * f32::from(slot) / f32::from(self.room())
    }
}

impl Burner {
    pub(super) fn check(&self, content: &Content) -> Result<(), Fault> {
        require(self.bed.length() <= 50.0, "bed", "lie within 50 m")?;
        between(self.radius, "radius", 0.02, 2.0)?;
        between(self.chain, "chain", 0.0, 10.0)?;
        self.laid_with.iter().try_for_each(|it| content.items.find(*it, "laid_with").map(drop))
    }
}
