//! All items, which can also be asked for by where they are.

mod saved;

use std::sync::Arc;

use content::{Id, ItemKind};
use glam::{I16Vec2, Vec2, Vec3Swizzles};
use imbl::ordmap::DiffItem;
use imbl::{OrdMap, OrdSet};
use serde::{Deserialize, Serialize};

use self::saved::Saved;
use super::item::{Hand, Item, ItemId, Place};
use crate::roster::PersonId;

/// In metres.
const CELL: f32 = 2.0;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub struct Items {
    minted: u32,
    all: OrdMap<ItemId, Arc<Item>>,
    /// Each [`Key::shelf`] apart, so that what is asked in every tick does not search all that rests.
    index: [OrdSet<(Key, ItemId)>; 4],
}

/// What an item is filed under.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Moving,
    StoodUp,
    Swinging,
    DrawnTo,
    Hands(PersonId),
    Person(PersonId),
    Holder(ItemId),
    Kind(Id<ItemKind>),
    /// A row and a column that its box reaches into.
    Cell(i16, i16),
}

impl Key {
    fn shelf(self) -> usize {
        match self {
            Self::Cell(..) => 3,
            Self::Holder(_) | Self::Kind(_) => 2,
            Self::Person(_) => 1,
            _ => 0,
        }
    }
}

fn cell(point: Vec2) -> I16Vec2 {
    (point / CELL).floor().as_i16vec2()
}

fn keys(item: &Item) -> Vec<Key> {
    let mut keys = vec![Key::Kind(item.kind)];
    keys.extend(item.place.person().map(Key::Person));
    keys.extend(
        item.place.person().filter(|_| matches!(item.place, Place::Held(..))).map(Key::Hands),
    );
    keys.extend(item.stand.as_ref().map(|_| Key::StoodUp));
    keys.extend(item.swing.map(|_| Key::Swinging));
    keys.extend(item.is_drawn_to().then_some(Key::DrawnTo));
    keys.extend(item.place.holder().map(Key::Holder));
    keys.extend(matches!(item.place, Place::Loose { moving: Some(_), .. }).then_some(Key::Moving));
    if let Some(placement) = item.place.placement() {
        let (at, reach) = (placement.at.xz(), placement.reach(item.size).xz());
        let (first, last) = (cell(at - reach), cell(at + reach));
        let row = |row| (first.x..=last.x).map(move |column| Key::Cell(row, column));
        keys.extend((first.y..=last.y).flat_map(row));
    }
    keys
}

impl Items {
    /// Whoever calls this or [`Self::remove`] books the weight in the [`Ledger`](super::Ledger),
    /// unless it stays in other items.
    pub fn add(&mut self, item: Item) -> ItemId {
        let id = ItemId(self.minted);
        self.minted += 1;
        self.file(id, Arc::new(item));
        id
    }

    /// It must be empty.
    pub fn remove(&mut self, id: ItemId) -> Option<Item> {
        let item = self.all.remove(&id)?;
        keys(&item).into_iter().for_each(|key| _ = self.index[key.shelf()].remove(&(key, id)));
        Some(Arc::unwrap_or_clone(item))
    }

    /// None if there is no such item.
    pub fn change<T>(&mut self, id: ItemId, change: impl FnOnce(&mut Item) -> T) -> Option<T> {
        let item = Arc::make_mut(self.all.get_mut(&id)?);
        let before = keys(item);
        let result = change(item);
        let after = keys(item);
        for key in before.iter().filter(|key| !after.contains(key)) {
            self.index[key.shelf()].remove(&(*key, id));
        }
        for key in after.iter().filter(|key| !before.contains(key)) {
            self.index[key.shelf()].insert((*key, id));
        }
        Some(result)
    }

    pub fn put(&mut self, id: ItemId, place: Place) {
        self.change(id, |item| item.place = place);
    }

    pub fn get(&self, id: ItemId) -> Option<&Item> {
        self.all.get(&id).map(Arc::as_ref)
    }

    /// Like all that follow, in the order of their ids.
    pub fn iter(&self) -> impl Iterator<Item = (ItemId, &Item)> {
        self.all.iter().map(|(id, item)| (*id, item.as_ref()))
    }

    pub fn moving(&self) -> impl Iterator<Item = (ItemId, &Item)> {
        self.under(Key::Moving, Key::Moving)
    }

    /// The ladders that have been put up.
    pub fn stood_up(&self) -> impl Iterator<Item = (ItemId, &Item)> {
        self.under(Key::StoodUp, Key::StoodUp)
    }

    pub fn swinging(&self) -> impl Iterator<Item = (ItemId, &Item)> {
        self.under(Key::Swinging, Key::Swinging)
    }

    /// The leaves that are shut or ajar.
    pub fn drawn_to(&self) -> impl Iterator<Item = (ItemId, &Item)> {
        self.under(Key::DrawnTo, Key::DrawnTo)
    }

    /// In their hands, in their pockets and on their body.
    pub fn on(&self, who: PersonId) -> impl Iterator<Item = (ItemId, &Item)> {
        self.under(Key::Person(who), Key::Person(who))
    }

    /// All that is on anybody, person by person.
    pub fn on_people(&self) -> impl Iterator<Item = (ItemId, &Item)> {
        self.under(Key::Person(PersonId(0)), Key::Person(PersonId(u32::MAX)))
    }

    /// In their hands.
    pub fn held_by(&self, who: PersonId) -> impl Iterator<Item = (ItemId, &Item)> {
        self.under(Key::Hands(who), Key::Hands(who))
    }

    /// In anybody's hands, person by person.
    pub fn held(&self) -> impl Iterator<Item = (ItemId, &Item)> {
        self.under(Key::Hands(PersonId(0)), Key::Hands(PersonId(u32::MAX)))
    }

    pub fn in_hand(&self, who: PersonId, hand: Hand) -> Option<(ItemId, &Item)> {
        self.held_by(who)
            .find(|(_, it)| matches!(it.place, Place::Held(_, hands) if hands.include(hand)))
    }

    pub fn in_pockets(&self, who: PersonId) -> impl Iterator<Item = (ItemId, &Item)> {
        self.on(who).filter(|(_, item)| matches!(item.place, Place::Pocket(_)))
    }

    pub fn inside(&self, holder: ItemId) -> impl Iterator<Item = (ItemId, &Item)> {
        self.under(Key::Holder(holder), Key::Holder(holder))
    }

    /// Each with its slot.
    pub fn in_rack(&self, holder: ItemId, rack: u8) -> impl Iterator<Item = (u16, ItemId, &Item)> {
        self.inside(holder).filter_map(move |(id, item)| match item.place {
            Place::Racked { rack: its, slot, .. } if its == rack => Some((slot, id, item)),
            _ => None,
        })
    }

    pub fn of_kind(&self, kind: Id<ItemKind>) -> impl Iterator<Item = (ItemId, &Item)> {
        self.under(Key::Kind(kind), Key::Kind(kind))
    }

    /// Those of a kind, beginning at a share of the way through their ids and going round.
    pub fn of_kind_from(
        &self,
        kind: Id<ItemKind>,
        share: f32,
    ) -> impl Iterator<Item = (ItemId, &Item)> {
        let key = Key::Kind(kind);
        let between = move |first, last| {
            self.index[key.shelf()].range((key, ItemId(first))..(key, ItemId(last))).map(|it| it.1)
        };
        let ends = between(0, u32::MAX).next().zip(between(0, u32::MAX).next_back());
        let start = ends
            .map_or(0, |(first, last)| first.0 + (share * (last.0 - first.0 + 1) as f32) as u32);
        between(start, u32::MAX).chain(between(0, start)).filter_map(|id| Some((id, self.get(id)?)))
    }

    /// The loose and the fixed ones that come within so many metres of a point, and some beyond.
    pub fn near(&self, point: Vec2, metres: f32) -> Vec<(ItemId, &Item)> {
        let (first, last) = (cell(point - metres), cell(point + metres));
        let row = |row| self.under(Key::Cell(row, first.x), Key::Cell(row, last.x));
        let mut found: Vec<_> = (first.y..=last.y).flat_map(row).collect();
        found.sort_unstable_by_key(|(id, _)| *id);
        found.dedup_by_key(|(id, _)| *id);
        found
    }

    /// An item, what it is in, what that is in, and so on.
    pub fn nesting(&self, id: ItemId) -> impl Iterator<Item = (ItemId, &Item)> {
        let entry = |id| Some((id, self.get(id)?));
        std::iter::successors(entry(id), move |(_, item)| entry(item.place.holder()?))
    }

    /// Who has an item, or what it lies in, on them.
    pub fn bearer(&self, id: ItemId) -> Option<PersonId> {
        self.nesting(id).find_map(|(_, item)| item.place.person())
    }

    /// With all that is in it.
    pub fn kilos(&self, id: ItemId) -> f32 {
        let own = self.get(id).map_or(0.0, |item| item.kilos + item.litres());
        own + self.inside(id).map(|(id, _)| self.kilos(id)).sum::<f32>()
    }

    /// Each item that differs from an older copy's, as it was and as it is. It costs as much as differs.
    pub fn changes_since<'a>(
        &'a self,
        older: &'a Self,
    ) -> impl Iterator<Item = (ItemId, Option<&'a Item>, Option<&'a Item>)> {
        older.all.diff(&self.all).map(|change| match change {
            DiffItem::Add(id, new) => (*id, None, Some(new.as_ref())),
            DiffItem::Update { old, new } => (*old.0, Some(old.1.as_ref()), Some(new.1.as_ref())),
            DiffItem::Remove(id, old) => (*id, Some(old.as_ref()), None),
        })
    }

    fn file(&mut self, id: ItemId, item: Arc<Item>) {
        keys(&item).into_iter().for_each(|key| _ = self.index[key.shelf()].insert((key, id)));
        self.all.insert(id, item);
    }

    fn under(&self, first: Key, last: Key) -> impl Iterator<Item = (ItemId, &Item)> {
        let shelf = Some(&self.index[first.shelf()]).filter(|shelf| !shelf.is_empty());
        let entries = shelf.map(|it| it.range((first, ItemId(0))..=(last, ItemId(u32::MAX))));
        entries.into_iter().flatten().filter_map(|(_, id)| Some((*id, self.get(*id)?)))
    }
}
