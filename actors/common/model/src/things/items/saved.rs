//! The items as a save holds them. What no game could have made is refused before it is filed.

use std::sync::Arc;

use content::{Fault, between, require};
use imbl::OrdMap;
use serde::{Deserialize, Serialize};

use super::Items;
use crate::things::{Hinge, Item, ItemId, Place, Placement, Timber};

/// In metres, with room to spare: of an item's side, and of its way from the yard.
const LARGEST: f32 = 100.0;
const FURTHEST: f32 = 1e4;
const HEAVIEST: f32 = 1e14;
/// Of items within each other.
const DEEPEST: usize = 100;

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    minted: u32,
    all: OrdMap<ItemId, Arc<Item>>,
}

impl Saved {
    fn check(&self, id: ItemId, item: &Item) -> Result<(), Fault> {
        require(id.0 < self.minted, "id", "lie below `minted`")?;
        let is_sized = item.size.min_element() >= 0.0 && item.size.max_element() <= LARGEST;
        require(is_sized, "size", format_args!("lie between 0 and {LARGEST} m each way"))?;
        between(item.kilos, "kilos", 0.0, HEAVIEST)?;
        let is_placed = |Placement { at, turn }| at.length() < FURTHEST && turn.length() < 1.1;
        let placement = match item.place {
            Place::Racked { placement, .. } => Some(placement),
            place => place.placement(),
        };
        require(placement.is_none_or(is_placed), "place", "be on the site")?;
        let Timber { tree, from, taper, cut, .. } = item.timber;
        let cut = cut.into_iter().flat_map(|it| [it.along, it.done, it.kerf, it.side.length()]);
        let mut numbers = [tree.height, from, taper].into_iter().chain(cut);
        require(numbers.all(|it| it.abs() <= LARGEST), "timber", "be that of a tree")?;
        let is_hung = |it: Hinge| it.at.length() < FURTHEST && it.side.abs() <= 1.0;
        require(item.hinge.is_none_or(is_hung), "hinge", "be on the site")?;
        let holder = |id: &ItemId| self.all.get(id)?.place.holder();
        let outermost = std::iter::successors(Some(id), holder).take(DEEPEST).last();
        let is_somewhere = outermost.and_then(|id| self.all.get(&id));
        let is_somewhere = is_somewhere.is_some_and(|it| it.place.holder().is_none());
        require(is_somewhere, "place", "not be inside itself, or in something that is missing")
    }
}

impl TryFrom<Saved> for Items {
    type Error = Fault;

    fn try_from(saved: Saved) -> Result<Self, Fault> {
        require(saved.minted < u32::MAX / 2, "minted", "leave ids for new items")?;
        let mut items = Self { minted: saved.minted, ..Self::default() };
        for (id, item) in &saved.all {
            saved.check(*id, item).map_err(|fault| fault.within(id))?;
            items.file(*id, Arc::clone(item));
        }
        Ok(items)
    }
}

impl From<Items> for Saved {
    fn from(Items { minted, all, .. }: Items) -> Self {
        Self { minted, all }
    }
}
