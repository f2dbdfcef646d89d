//! What is eaten and drunk, and what holds a liquid.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::ItemKind;
use crate::Content;
use crate::catalog::Id;
use crate::error::{Fault, between, require};
use crate::things::Need;

/// An entry of `liquids.json`. A litre of any of them weighs a kilo.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Liquid {
    /// How a litre changes each need. Without any, nobody drinks it.
    #[serde(default)]
    pub effects: BTreeMap<Need, f32>,
    /// How much drunker a litre makes somebody, where 1 is as drunk as anybody gets.
    #[serde(default)]
    pub alcohol: f32,
    /// It feeds a fire instead of putting it out.
    #[serde(default)]
    pub flares: bool,
    /// From 0 to 1. One that does not stain washes.
    #[serde(default)]
    pub stains: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vessel {
    pub litres: f32,
    /// What a new one is full of; without it, a new one is empty.
    pub comes_with: Option<Id<Liquid>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Food {
    /// How the whole of it changes each need.
    pub effects: BTreeMap<Need, f32>,
    /// The same once it is done, if cooking changes it.
    pub cooked: Option<BTreeMap<Need, f32>>,
    /// What is left in the hand after the last bite.
    pub leaves: Option<Id<ItemKind>>,
}

impl Liquid {
    pub(crate) fn check(&self) -> Result<(), Fault> {
        let modest = self.effects.values().all(|change| change.abs() <= 10.0);
        require(modest, "effects", "lie between -10 and 10")?;
        between(self.stains, "stains", 0.0, 1.0)?;
        between(self.alcohol, "alcohol", 0.0, 10.0)
    }
}

impl Vessel {
    pub(super) fn check(&self, content: &Content) -> Result<(), Fault> {
        between(self.litres, "litres", 0.01, 10_000.0)?;
        self.comes_with.iter().try_for_each(|it| content.liquids.find(*it, "comes_with").map(drop))
    }
}

impl Food {
    pub(super) fn check(&self, content: &Content) -> Result<(), Fault> {
        let mut changes = self.cooked.iter().chain([&self.effects]).flat_map(BTreeMap::values);
        let modest = changes.all(|change| change.abs() <= 1.0);
        require(modest, "effects", "lie between -1 and 1")?;
        self.leaves.iter().try_for_each(|it| content.items.find(*it, "leaves").map(drop))
    }
}
