//! `side_jobs.json`: the hayfield, the snails and the carvings that a story has.

use serde::Deserialize;

use crate::Content;
use crate::catalog::Id;
use crate::error::{Fault, between, require};
use crate::items::ItemKind;
use crate::plot::Plot;
use crate::stock::Lot;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SideJobs {
    /// It is mown in lanes from west to east.
    pub field: Plot,
    /// The tools and the logs.
    pub stock: Id<Lot>,
    /// Metres within which raked hay joins a heap that is there.
    pub heaps_apart: f32,
    pub snails: Snails,
    /// In the order in which they are carved.
    pub figures: Vec<Id<ItemKind>>,
    /// Of sawing, for each of a figure's `portions`.
    pub seconds_a_cut: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snails {
    /// What a snail is: in danger, in a bucket, set free, and mown over.
    pub stray: Id<ItemKind>,
    pub rescued: Id<ItemKind>,
    pub free: Id<ItemKind>,
    pub dead: Id<ItemKind>,
    pub haunts: Vec<Haunt>,
    /// The long grass in which they are safe, and what stands at its front.
    pub refuge: Plot,
    pub sign: Id<ItemKind>,
    /// In m/s.
    pub speed: f32,
    /// Metres from which the crew notice one: by themselves, and when they were asked to look.
    pub sight: (f32, f32),
    /// The `care` from which a mower waits for them unasked.
    pub careful: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Haunt {
    pub plot: Plot,
    pub count: u8,
    /// How often an inspector stops in it.
    pub stops: u8,
}

/// What a scythe works on, and what a rake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Crop {
    Standing,
    Cut,
}

impl SideJobs {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        between(self.field.size.max_element(), "field", 1.0, 100.0)?;
        content.stock.find(self.stock, "stock")?;
        between(self.heaps_apart, "heaps_apart", 1.0, 20.0)?;
        between(self.seconds_a_cut, "seconds_a_cut", 0.04, 60.0)?;
        self.figures.iter().try_for_each(|kind| {
            require(
                content.items.find(*kind, "figures")?.portions > 0,
                "figures",
                "have `portions`",
            )
        })?;
        self.snails.check(content).map_err(|fault| fault.within("snails"))
    }
}

impl Snails {
    fn check(&self, content: &Content) -> Result<(), Fault> {
        let kinds = [self.stray, self.rescued, self.free, self.dead, self.sign];
        kinds.into_iter().try_for_each(|kind| content.items.find(kind, "").map(drop))?;
        between(self.speed, "speed", 0.0, 1.0)?;
        between(self.sight.0, "sight", 0.5, self.sight.1)?;
        between(self.careful, "careful", 0.0, 1.0)
    }
}
