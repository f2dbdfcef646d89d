//! `tuning/building.json`: how fast projects get on, what they do to people, and what timber is.

use glam::Vec3;
use serde::Deserialize;

use crate::Content;
use crate::catalog::{Catalog, Id};
use crate::error::{Fault, between, require};
use crate::items::ItemKind;
use crate::talk::Impression;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BuildingRules {
    pub paces: Paces,
    /// How many work at one project unasked, beside its lead.
    pub most_hands: usize,
    /// The commitment below which a lead gives it up.
    pub quits_below: f32,
    /// That which a working hour takes: from a lead without material, and from a worker without a lead.
    pub waiting_costs: f32,
    pub drifting_costs: f32,
    /// On those who are there, and again on the lead; and on everybody.
    pub step_built: Impression,
    pub project_finished: Impression,
    /// The least and the most metres of a log to build with, its least width and its most kilos.
    pub log_lengths: (f32, f32),
    pub thinnest_log: f32,
    pub heaviest_log: f32,
    /// What one such log makes, of each kind.
    pub sawn: Catalog<Sawn>,
}

/// Times as fast as usual that work gets on.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paces {
    pub player: f32,
    pub master: f32,
    pub without_lead: f32,
    pub without_tool: f32,
    pub without_ladder: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sawn {
    pub count: u8,
    /// Instead of its kind's.
    pub size: Option<Vec3>,
}

/// The log on a trestle is sawn into a kind, in so many seconds.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Milling {
    pub into: Id<ItemKind>,
    pub seconds: f32,
}

impl Milling {
    pub(crate) fn check(self, content: &Content) -> Result<(), Fault> {
        content.building.sawn.find(self.into.cast(), "into")?;
        between(self.seconds, "seconds", 1.0, 10_000.0)
    }
}

impl BuildingRules {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        let Paces { player, master, without_lead, without_tool, without_ladder } = self.paces;
        let paces = [player, master, without_lead, without_tool, without_ladder];
        paces.into_iter().try_for_each(|it| between(it, "paces", 0.01, 100.0))?;
        between(self.quits_below, "quits_below", 0.0, 1.0)?;
        between(self.waiting_costs, "waiting_costs", 0.0, 1.0)?;
        between(self.drifting_costs, "drifting_costs", 0.0, 1.0)?;
        self.step_built.check().and(self.project_finished.check())?;
        between(self.log_lengths.0, "log_lengths", 0.8, self.log_lengths.1 / 2.0)?;
        self.sawn.iter().try_for_each(|(kind, sawn)| {
            content.items.find(kind.cast(), "sawn")?;
            let is_sized = |it: Vec3| it.min_element() >= 0.01 && it.max_element() <= 10.0;
            let is_sound = sawn.count > 0 && sawn.size.is_none_or(is_sized);
            require(is_sound, "sawn", "have a `count` above 0, and sizes from 0.01 to 10")
        })
    }
}
