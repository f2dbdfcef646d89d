//! Typed names, and tables of named entries.

use std::cmp::Ordering;
use std::fmt::{self, Debug, Display};
use std::marker::PhantomData;
use std::ops::Index;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use ustr::{Ustr, UstrMap};

use crate::error::Fault;

/// The name of a `T`. It is interned, so it copies and compares like a number; it is saved as the
/// name, so a save outlives additions to the content.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Id<T>(Ustr, #[serde(skip)] PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub fn new(name: &str) -> Self {
        Self(Ustr::from(name), PhantomData)
    }

    pub fn name(self) -> &'static str {
        self.0.as_str()
    }

    /// The same name for something that is derived from a `T`.
    pub fn cast<U>(self) -> Id<U> {
        Id(self.0, PhantomData)
    }
}

// Written out, since a derive would ask the same of `T`.
impl<T> Copy for Id<T> {}
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<T> Eq for Id<T> {}
impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}
impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}
impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
impl<T> Display for Id<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}
impl<T> Debug for Id<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Debug::fmt(self.name(), out)
    }
}

/// Named entries, in the order of their file. In JSON it is an object.
#[derive(Clone, Debug)]
pub struct Catalog<T> {
    entries: Vec<(Id<T>, T)>,
    /// Only ever looked up, so its order plays no part.
    positions: UstrMap<usize>,
}

impl<T> Catalog<T> {
    pub fn get(&self, id: Id<T>) -> Option<&T> {
        self.position(id).map(|position| &self.entries[position].1)
    }

    /// Where an entry comes in [`Self::iter`].
    pub fn position(&self, id: Id<T>) -> Option<usize> {
        self.positions.get(&id.0).copied()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Id<T>, &T)> + Clone {
        self.entries.iter().map(|(id, entry)| (*id, entry))
    }

    pub fn values(&self) -> impl ExactSizeIterator<Item = &T> + Clone {
        self.iter().map(|(_, entry)| entry)
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The entry that `field` names, or a fault with the nearest valid name.
    pub fn find(&self, id: Id<T>, field: &str) -> Result<&T, Fault> {
        let known = self.iter().map(|(id, _)| id.name());
        self.get(id).ok_or_else(|| Fault::new(field, unknown_name("name", id.name(), known)))
    }

    pub fn check(&self, check: impl Fn(&T) -> Result<(), Fault>) -> Result<(), Fault> {
        self.iter().try_for_each(|(id, entry)| check(entry).map_err(|fault| fault.within(id)))
    }

    /// One of that name is replaced, and keeps its place.
    pub(crate) fn set(&mut self, id: Id<T>, entry: T) {
        match self.position(id) {
            Some(position) => self.entries[position].1 = entry,
            None => _ = self.add(id, entry),
        }
    }

    pub(crate) fn extend(&mut self, later: &Self)
    where
        T: Clone,
    {
        later.iter().for_each(|(id, entry)| self.set(id, entry.clone()));
    }

    pub(crate) fn retain(&mut self, stays: impl Fn(Id<T>, &T) -> bool) {
        let entries = std::mem::take(&mut self.entries).into_iter();
        *self = entries.filter(|(id, entry)| stays(*id, entry)).collect();
    }

    /// False if the name is taken.
    fn add(&mut self, id: Id<T>, entry: T) -> bool {
        self.entries.push((id, entry));
        self.positions.insert(id.0, self.entries.len() - 1).is_none()
    }
}

/// For ids that were checked at load.
impl<T> Index<Id<T>> for Catalog<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        self.get(id).unwrap_or_else(|| panic!("the name `{id}` was not checked at load"))
    }
}

impl<T> Default for Catalog<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), positions: UstrMap::default() }
    }
}

impl<T> FromIterator<(Id<T>, T)> for Catalog<T> {
    fn from_iter<I: IntoIterator<Item = (Id<T>, T)>>(entries: I) -> Self {
        let mut catalog = Self::default();
        for (id, entry) in entries {
            catalog.add(id, entry);
        }
        catalog
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Catalog<T> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_map(Self::default())
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Catalog<T> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object of named entries")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some((name, entry)) = map.next_entry::<String, T>()? {
            if !self.add(Id::new(&name), entry) {
                return Err(M::Error::custom(format_args!("the name `{name}` is used twice")));
            }
        }
        Ok(self)
    }
}

/// "unknown scene `strom`; did you mean `storm`?"
pub fn unknown_name<'a>(what: &str, typed: &str, known: impl Iterator<Item = &'a str>) -> String {
    match nearest(typed, known) {
        Some(name) => format!("unknown {what} `{typed}`; did you mean `{name}`?"),
        None => format!("unknown {what} `{typed}`"),
    }
}

pub(crate) fn nearest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    /// Comparing costs the product of two lengths, and no real name is longer.
    const LONGEST: usize = 64;
    let typed: String = typed.chars().take(LONGEST).collect();
    let likeness = |name: &&str| strsim::jaro_winkler(&typed, name);
    known.max_by(|one, other| likeness(one).total_cmp(&likeness(other)))
}
