//! What is put up in stages and taken down in the same ones backwards, such as a tent.

use glam::Vec3;
use serde::Deserialize;

use super::ItemKind;
use crate::Content;
use crate::catalog::Id;
use crate::error::{Fault, between, require};
use crate::events::EventKind;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assembly {
    /// The kind that it is before its first stage. That one unfolds into this one.
    pub packed: Id<ItemKind>,
    /// Each needs all those before it.
    pub phases: Vec<Phase>,
    /// What is reported when the last stage is done, and when it is packed again.
    pub events: Option<(EventKind, EventKind)>,
}

/// One stage, in steps that can be done in any order and by several people at once.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// Tasks name it, and `phase.NAME` says how far it has got.
    pub name: Id<Phase>,
    /// Of all its steps, for one person.
    pub seconds: f32,
    /// Where the hands are at each step, in metres from the middle of the foot.
    pub steps: Vec<Vec3>,
    /// The share of the kind's height that it has once this is done.
    pub height: f32,
    /// The wind in m/s that takes it away from this stage on, unless it is anchored.
    pub blows_from: Option<f32>,
    /// Once this is done it keeps the rain off, and its racks and places can be used.
    #[serde(default)]
    pub shelters: bool,
    /// Half of these steps hold it against any wind, and one against people.
    #[serde(default)]
    pub anchors: bool,
}

/// What a task does to a stage.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Labour {
    pub phase: Id<Phase>,
    /// The seconds of the stage that a second of the task does. Below 0 it undoes them.
    pub pace: f32,
}

impl Assembly {
    pub(super) fn check(&self, content: &Content) -> Result<(), Fault> {
        let is_plain = content.items.find(self.packed, "packed")?.assembly.is_none();
        require(is_plain, "packed", "name a kind that has no assembly itself")?;
        require((1..=16).contains(&self.phases.len()), "phases", "hold 1 to 16")?;
        self.phases.iter().enumerate().try_for_each(|(index, phase)| {
            phase.check().map_err(|fault| fault.within(format_args!("phases[{index}]")))
        })
    }
}

impl Phase {
    fn check(&self) -> Result<(), Fault> {
        between(self.seconds, "seconds", 0.1, 36_000.0)?;
        between(self.height, "height", 0.005, 1.0)?;
        self.blows_from.iter().try_for_each(|it| between(*it, "blows_from", 1.0, 60.0))?;
        require((1..=64).contains(&self.steps.len()), "steps", "hold 1 to 64")?;
        require(self.steps.iter().all(|it| it.length() <= 50.0), "steps", "lie within 50 m")
    }
}

impl Labour {
    pub(crate) fn check(self, content: &Content) -> Result<(), Fault> {
        between(self.pace.abs(), "pace", 0.01, 100.0)?;
        let assemblies = content.items.values().filter_map(|kind| kind.assembly.as_ref());
        let is_known = assemblies.flat_map(|it| &it.phases).any(|it| it.name == self.phase);
        require(is_known, "phase", "name a phase of some item's assembly")
    }
}

impl Content {
    /// The kind that a packed one becomes.
    pub fn unfolded(&self, packed: Id<ItemKind>) -> Option<Id<ItemKind>> {
        let is_its = |kind: &ItemKind| kind.assembly.as_ref().is_some_and(|it| it.packed == packed);
        self.items.iter().find(|(_, kind)| is_its(kind)).map(|(id, _)| id)
    }
}
