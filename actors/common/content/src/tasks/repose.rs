//! What somebody settles down for.

use serde::Deserialize;

use crate::Content;
use crate::catalog::Id;
use crate::error::{Fault, between};
use crate::things::Use;

/// In a place at the task's target, or on the ground if the task has none.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Repose {
    Sit,
    /// It mends so many times as fast as sleep usually does, and faster with bedding.
    Sleep(f32),
    /// They get up by themselves when it is over.
    Use(Id<Use>),
}

impl Repose {
    pub(super) fn check(self, content: &Content) -> Result<(), Fault> {
        match self {
            Self::Sit => Ok(()),
            Self::Sleep(depth) => between(depth, "sleep", 0.1, 10.0),
            Self::Use(id) => content.uses.find(id, "use").map(drop),
        }
    }
}
