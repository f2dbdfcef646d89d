//! The big old tree: its numbers in `tuning/old_tree.json`, its verbs, and what scripts say of it.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

use crate::Content;
use crate::catalog::Id;
use crate::error::{Fault, between, require};
use crate::items::ItemKind;
use crate::story::Whom;
use crate::tasks::Task;

/// Pull and notch work against lean and wind. What is left over is the margin.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Felling {
    /// Where it should fall, and the metres that way at which the team stands.
    pub way: Vec2,
    pub team_at: f32,
    /// What a throw line becomes once it has caught.
    pub rope: Id<ItemKind>,
    /// For each kilo that the team could lift, and each metre that the rope is up.
    pub pull: f32,
    /// Of a master's, on the right side.
    pub notch: f32,
    pub lean: f32,
    /// For each m/s.
    pub wind: f32,
    /// The margins from which it falls off to the side rather than with its lean, and as planned.
    pub margins: (f32, f32),
    /// The m/s from which a storm can bring it down, and how often in a game hour that would.
    pub storm: (f32, f32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Roping {
    /// What is in the hand flies up to a bough.
    Sling,
    /// The target, a rope's end, is a throw line again.
    PullDown,
    /// The rope's end in the hand is laid out for the team.
    Lay,
    Pull,
    /// Torn wires are drawn up to their pole.
    Mend,
}

/// A length comes off an end of the old tree's trunk, and is sawn up along the grain.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ripping {
    pub into: Id<ItemKind>,
    pub length: f32,
    /// The metres of the trunk's width that go to one piece.
    pub width: f32,
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TreeJob {
    Throw,
    /// And lay out the rope.
    Notch,
    Pull,
    /// The back cut, and whatever is still to do before it.
    Cut,
    /// Take off its boughs and, with a task that rips, use up the trunk.
    CutUp(Option<Id<Task>>),
    Mend,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TreeOrder {
    pub who: Whom,
    /// Without one they are let off.
    pub job: Option<TreeJob>,
    /// Only those who are fit and have no job at it, the nearest first, until so many have this one.
    pub most: Option<u8>,
}

/// `tree:WHAT`
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum TreeGauge {
    /// The metres up at which it is tied.
    Rope,
    Laid,
    Notched,
    /// How many have been called to the rope, how many have hold of it, and whether the player has.
    Called,
    Team,
    Pulling,
    /// How it would fall now, and how it does or did: 1 as planned, 2 aside, 3 with its lean.
    Outlook,
    Fall,
    Down,
    /// A storm did it, or a player.
    Blown,
    Mine,
    Boughs,
    /// The metres of it that can still be sawn up.
    Trunk,
    /// How many spans of wire are down.
    Torn,
    /// The euros that all the forbidden trees have come to: for their owner, and in fines.
    Prices,
    Fines,
}

/// `tree:WHERE`
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum TreeMark {
    /// From where the line is thrown.
    Throw,
    /// The player's place on the rope, or the first that is free.
    Rope,
    /// The next bough, or else the next cut in the trunk.
    Work,
    /// Beside the one from which torn wires are drawn up.
    Pole,
}

impl Felling {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        between(self.way.length(), "way", 0.1, 10.0)?;
        between(self.team_at, "team_at", 5.0, 60.0)?;
        content.items.find(self.rope, "rope")?;
        between(self.pull, "pull", 0.0, 1.0)?;
        between(self.notch, "notch", 0.0, 10.0)?;
        between(self.lean, "lean", 0.0, 10.0)?;
        between(self.wind, "wind", 0.0, 10.0)?;
        require(self.margins.0 < self.margins.1, "margins", "rise")?;
        between(self.storm.0, "storm", 0.0, 100.0).and(between(self.storm.1, "storm", 0.0, 1000.0))
    }
}

impl Ripping {
    pub(crate) fn check(self, content: &Content) -> Result<(), Fault> {
        content.items.find(self.into, "rip.into")?;
        between(self.length, "rip.length", 1.0, 6.0)?;
        between(self.width, "rip.width", 0.1, 2.0)?;
        between(self.seconds, "rip.seconds", 1.0, 600.0)
    }
}

impl TreeOrder {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        let Some(TreeJob::CutUp(Some(task))) = self.job else { return Ok(()) };
        content.tasks.find(task, "job").map(drop)
    }
}
