//! A garment's colour, and how it is worn.

use content::{Content, Dye, Garment, Make};
use serde::{Deserialize, Serialize};

use super::item::{Item, ItemId, Place};
use super::items::Items;
use crate::clock::Tick;
use crate::roster::PersonId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Cloth {
    pub dye: Dye,
    /// While it is worn, that is round the hips.
    pub tied: bool,
    /// How often it has been blown off, and when last.
    pub losses: u8,
    pub lost: Option<Tick>,
}

impl Item {
    pub fn garment(&self, content: &Content) -> Option<Garment> {
        content.items[self.kind].garment
    }

    pub fn is_a_hat(&self, content: &Content) -> bool {
        self.garment(content).is_some_and(Garment::is_a_hat)
    }
}

impl Items {
    pub fn worn_by(&self, who: PersonId) -> impl Iterator<Item = (ItemId, &Item)> {
        self.on(who).filter(|(_, item)| matches!(item.place, Place::Worn(_)))
    }
}

impl crate::Snapshot {
    /// Out in the rain, whoever has a hood on has it up.
    pub fn has_hood_up(&self, who: PersonId) -> bool {
        /// The rain from which it is worth it.
        const DRIZZLE: f32 = 0.1;
        let (things, space) = (&self.world.things, &self.world.space);
        let is_hooded = |item: &Item| {
            !item.cloth.tied
                && item.garment(&self.content).is_some_and(|it| it.make == Make::Hoodie)
        };
        self.weather.rain > DRIZZLE
            && things.items.worn_by(who).any(|(_, item)| is_hooded(item))
            && self.world.bodies.get(who).is_some_and(|it| !things.is_sheltered(it.feet, space))
    }
}
