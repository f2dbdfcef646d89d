//! The verbs that tasks are made of. The crate `verbs` checks each, and the world carries it out.

use serde::Deserialize;

use crate::Content;
use crate::catalog::Id;
use crate::error::Fault;
use crate::items::ItemKind;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Verb {
    /// The target comes into the hand, from wherever it is.
    Take,
    /// What is in the hand is set down.
    Put,
    Throw,
    /// It goes into somebody else's hand.
    Give,
    /// It goes into a pocket.
    Pocket,
    /// It goes into one of the target's racks.
    Stow,
    /// The target goes into one of its racks.
    Gather,
    /// Something comes out of one of the target's racks.
    Fetch(Choice),
    /// One of a kind comes off a plant.
    Pick(Id<ItemKind>),
    /// A bite or a sip.
    Consume,
}

/// Which of the things in a rack is taken out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    Topmost,
    /// One with something left in it, and of the rack's own kind if there is one.
    Fullest,
    /// One that is not of the rack's own kind.
    Stray,
}

impl Verb {
    pub(super) fn check(self, content: &Content) -> Result<(), Fault> {
        match self {
            Self::Pick(kind) => content.items.find(kind, "pick").map(drop),
            _ => Ok(()),
        }
    }
}
