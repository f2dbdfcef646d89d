//! Places in or on an item for other items: a crate's cells, a bag, a grill, a woodpile.

use glam::{UVec3, Vec3};
use serde::Deserialize;

use super::{ItemKind, Tag};
use crate::Content;
use crate::catalog::Id;
use crate::error::{Fault, between, require};

/// A lattice of slots, numbered from left to right, from back to front, and then upwards.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rack {
    /// It takes what has any of these tags.
    #[serde(default)]
    pub takes: Vec<Id<Tag>>,
    /// Slots across, upwards and in depth.
    pub slots: UVec3,
    /// The least and the greatest corner of the box that they fill, in the item's frame.
    #[serde(default)]
    pub from: Vec3,
    #[serde(default)]
    pub to: Vec3,
    /// What is in it lies from back to front, and does not stand.
    #[serde(default)]
    pub lying: bool,
    /// It lies so too, and each on the one beneath, as firewood does.
    #[serde(default)]
    pub piled: bool,
    /// What is in it is out of sight.
    #[serde(default)]
    pub hidden: bool,
    /// In metres; nothing longer fits.
    #[serde(default = "any_length")]
    pub longest: f32,
    /// The kind that it is meant for, and that a new one is full of.
    pub meant_for: Option<Id<ItemKind>>,
    /// The kind of which it always has another.
    pub supplies: Option<Id<ItemKind>>,
    /// What goes in is gone.
    #[serde(default)]
    pub swallows: bool,
}

fn any_length() -> f32 {
    50.0
}

impl Rack {
    pub fn room(&self) -> u16 {
        self.slots.element_product() as u16
    }

    /// The slots of one height.
    pub fn layer(&self) -> u16 {
        (self.slots.x * self.slots.z) as u16
    }

    /// The middle of a slot's floor.
    pub fn floor_of(&self, slot: u16) -> Vec3 {
        let (slot, UVec3 { x: across, z: deep, .. }) = (u32::from(slot), self.slots);
        let cell = UVec3::new(slot % across, slot / (across * deep), slot / across % deep);
        let shares = (cell.as_vec3() + Vec3::new(0.5, 0.0, 0.5)) / self.slots.as_vec3();
        self.from + (self.to - self.from) * shares
    }

    pub(super) fn check(&self, content: &Content) -> Result<(), Fault> {
        let counted =
            self.slots.min_element() >= 1 && self.slots.as_vec3().element_product() <= 1e3;
        require(counted, "slots", "be 1 or more each way, and at most 1000 in all")?;
        let near = self.from.length().max(self.to.length()) <= 50.0;
        require(near && self.from.cmple(self.to).all(), "to", "lie beyond `from`, within 50 m")?;
        between(self.longest, "longest", 0.001, 50.0)?;
        self.takes.iter().try_for_each(|tag| content.find_tag(*tag, "takes"))?;
        if let Some(kind) = self.meant_for {
            let racks = &content.items.find(kind, "meant_for")?.racks;
            let is_plain = racks.iter().all(|rack| rack.meant_for.is_none());
            require(is_plain, "meant_for", "name a kind that does not come filled itself")?;
        }
        self.supplies.iter().try_for_each(|it| content.items.find(*it, "supplies").map(drop))
    }
}
