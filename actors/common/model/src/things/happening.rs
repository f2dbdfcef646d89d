//! What has just happened, for eyes and ears. Nothing in the simulation depends on it.

use content::{Cue, Id, ItemKind, Task};
use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::clock::Tick;
use crate::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Happening {
    pub tick: Tick,
    pub cue: Cue,
    pub at: Vec3,
    /// The way that bits fly. Its length is how hard it was, where 1 is a good blow.
    pub force: Vec3,
}

impl Happening {
    /// The seconds for which one is kept, since chips lie about so long, and how many at most.
    pub const KEPT: (f32, usize) = (10.0, 256);
}

/// A short line for a player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub tick: Tick,
    pub words: Words,
}

/// Only a name: `notice.NAME` is its text.
pub enum Remark {}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Words {
    Refused(Refusal),
    /// `did.TASK` is its text, with `{thing}` for the name.
    Did(Id<Task>, Option<Id<ItemKind>>),
    Remark(Id<Remark>),
}
