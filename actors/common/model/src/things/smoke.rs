//! The cigarette that somebody has between their lips or fingers, and what they have to make one of.

use content::{Id, ItemKind};
use serde::{Deserialize, Serialize};

use super::item::{Item, ItemId};
use super::items::Items;
use crate::clock::Tick;
use crate::roster::PersonId;

/// It is no item until it is a butt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Smoke {
    /// When it was lit, or else taken.
    pub since: Tick,
    pub is_lit: bool,
    pub has_filter: bool,
}

impl Smoke {
    /// For which one burns.
    pub const SECONDS: f32 = 70.0;

    /// The share of it that is gone.
    pub fn burnt(self, now: Tick) -> f32 {
        f32::from(self.is_lit) * (now.seconds_since(self.since) / Self::SECONDS).min(1.0)
    }
}

impl Items {
    /// The fullest of a kind that somebody has on them, unless that is used up.
    pub fn supply(&self, who: PersonId, kind: &str) -> Option<(ItemId, &Item)> {
        let theirs = self.on(who).filter(|(_, it)| it.kind.name() == kind && it.portions > 0);
        theirs.max_by_key(|(_, item)| item.portions)
    }

    /// The one of a kind that they would pass to another: the other's own, or else the fullest.
    pub fn to_pass(
        &self,
        who: PersonId,
        to: PersonId,
        kind: Id<ItemKind>,
    ) -> Option<(ItemId, &Item)> {
        let theirs = self.in_pockets(who).filter(|(_, item)| item.kind == kind);
        theirs.max_by_key(|(_, item)| (item.owner == Some(to), item.portions))
    }
}
