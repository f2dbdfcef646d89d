//! A flat array with one entry for each person, which can also be asked by id.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize, Serializer};

/// Shared by a body and its mind. Only the world mints one, and never the same one twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PersonId(pub u32);

impl Display for PersonId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// A save with a higher id is damaged, and its index would take gigabytes.
const HIGHEST_ID: u32 = 1 << 24;
const ABSENT: u32 = u32::MAX;

/// The order is that of joining, but for the last entry filling the gap that a leaver makes.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Vec<(PersonId, T)>")]
pub struct Roster<T> {
    ids: Vec<PersonId>,
    entries: Vec<T>,
    /// For each id, its place in the two lists.
    places: Vec<u32>,
}

impl<T> Roster<T> {
    pub fn insert(&mut self, id: PersonId, entry: T) {
        if let Some(known) = self.get_mut(id) {
            *known = entry;
            return;
        }
        self.places.resize(self.places.len().max(id.0 as usize + 1), ABSENT);
        self.places[id.0 as usize] = self.ids.len() as u32;
        self.ids.push(id);
        self.entries.push(entry);
    }

    pub fn remove(&mut self, id: PersonId) -> Option<T> {
        let place = self.place(id)?;
        let last = *self.ids.last()?;
        self.places[last.0 as usize] = place as u32;
        self.places[id.0 as usize] = ABSENT;
        self.ids.swap_remove(place);
        Some(self.entries.swap_remove(place))
    }

    pub fn clear(&mut self) {
        self.ids.drain(..).for_each(|id| self.places[id.0 as usize] = ABSENT);
        self.entries.clear();
    }

    pub fn get(&self, id: PersonId) -> Option<&T> {
        self.entries.get(self.place(id)?)
    }

    pub fn get_mut(&mut self, id: PersonId) -> Option<&mut T> {
        self.place(id).map(|place| &mut self.entries[place])
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (PersonId, &T)> + Clone {
        self.ids.iter().copied().zip(&self.entries)
    }

    pub fn iter_mut(&mut self) -> impl ExactSizeIterator<Item = (PersonId, &mut T)> {
        self.ids.iter().copied().zip(&mut self.entries)
    }

    pub fn ids(&self) -> &[PersonId] {
        &self.ids
    }

    pub fn values(&self) -> &[T] {
        &self.entries
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.entries
    }

    pub fn len(&self) -> usize {
        self.ids.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ids.is_empty()
    }

    /// In [`Self::ids`] and [`Self::values`].
    pub fn place(&self, id: PersonId) -> Option<usize> {
        self.places.get(id.0 as usize).filter(|place| **place != ABSENT).map(|it| *it as usize)
    }
}

impl<T> Default for Roster<T> {
    fn default() -> Self {
        Self { ids: Vec::new(), entries: Vec::new(), places: Vec::new() }
    }
}

impl<T: Clone> Clone for Roster<T> {
    fn clone(&self) -> Self {
        Self { ids: self.ids.clone(), entries: self.entries.clone(), places: self.places.clone() }
    }

    /// Keeps the memory, which is what makes a view's buffer worth using again.
    fn clone_from(&mut self, source: &Self) {
        self.ids.clone_from(&source.ids);
        self.entries.clone_from(&source.entries);
        self.places.clone_from(&source.places);
    }
}

impl<T: Serialize> Serialize for Roster<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<T> TryFrom<Vec<(PersonId, T)>> for Roster<T> {
    type Error = String;

    fn try_from(entries: Vec<(PersonId, T)>) -> Result<Self, String> {
        let mut roster = Self::default();
        for (id, entry) in entries {
            if id.0 > HIGHEST_ID {
                return Err(format!("the id {id} is above the limit of {HIGHEST_ID}"));
            }
            roster.insert(id, entry);
        }
        Ok(roster)
    }
}

impl<T> From<Roster<T>> for Vec<(PersonId, T)> {
    fn from(roster: Roster<T>) -> Self {
        roster.ids.into_iter().zip(roster.entries).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn it_holds_what_a_map_would(changes in prop::collection::vec((0..12_u32, any::<Option<u8>>()), 0..60)) {
            let (mut roster, mut map) = (Roster::default(), BTreeMap::new());
            for (id, entry) in changes {
                let id = PersonId(id);
                match entry {
                    Some(entry) => _ = (roster.insert(id, entry), map.insert(id, entry)),
                    None => prop_assert_eq!(roster.remove(id), map.remove(&id)),
                }
            }
            let loaded = Roster::try_from(Vec::from(roster.clone())).unwrap();
            prop_assert!(loaded.iter().eq(roster.iter()));
            prop_assert_eq!(loaded.len(), map.len());
            prop_assert!((0..12).map(PersonId).all(|id| loaded.get(id) == map.get(&id)));
        }
    }
}
