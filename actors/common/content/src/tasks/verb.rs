//! The verbs that tasks are made of. The crate `verbs` checks each, and the world carries it out.

use serde::Deserialize;

use super::water::{Pouring, Repair, Tapping};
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
    /// Something goes out of a pocket into somebody else's.
    Pass(super::Passing),
    Smoke(super::Smoking),
    /// An animal gets a bite of what is in the hand.
    Treat,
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
    /// The ladder is in the hand, or else the target.
    Ladder(crate::LadderVerb),
    /// What is too heavy to pick up.
    Haul(super::Haul),
    /// The target is a plant, or a piece of one.
    Cut(super::Blade),
    Rope(crate::Roping),
    Rip(crate::Ripping),
    /// A swathe before them is mown or raked, while they edge ahead at so many m/s.
    Hay {
        crop: crate::Crop,
        pace: f32,
    },
    /// The target goes into the bucket in their hand.
    RescueSnail,
    /// One comes out of it, at the refuge.
    FreeSnail,
    /// The target is a log that has been set up, or a figure that is not finished.
    Carve,
    /// What is in the hand is fixed upright where the story wants it.
    SetUp,
    /// What is in the hand, or in the basket there, goes on a pile.
    Stack,
    /// An empty pile of a kind is set up before them, if somebody in the activity `shown_to` looks on.
    MarkOut {
        kind: Id<ItemKind>,
        shown_to: crate::Label,
    },
    /// The step of the project that they stand at gets on, if this is its task.
    Build,
    /// The same for want of its tool.
    MakeDo,
    /// A project that is to come down gets less.
    TakeDown,
    /// What is in the hand is set down by a project that needs it.
    Deliver,
    /// The target is a trestle, with a log on it or beside it.
    Mill(crate::Milling),
    /// What is in the hand goes into the target's fire, or onto its grill.
    Lay,
    /// With one of this kind that they have on them.
    Light(Id<ItemKind>),
    /// Food is held to the target's flames.
    Roast,
    /// The most done piece comes off the target's grill.
    Serve,
    /// Somebody who is on fire drops and rolls.
    Roll,
    /// What is packed, in the hand or aimed at, is laid out to be put up.
    Unfold,
    /// A stage of the target goes up or comes down.
    Assemble(crate::Labour),
    Rest(crate::Repose),
    /// Ends a rest that the same button began.
    Rise,
    /// Liquid leaves in an arc, and wets whatever that meets.
    Pour(Pouring),
    /// The target is a spout.
    Tap(Tapping),
    /// The light wound of the target, or else their own.
    Dress,
    /// The hose that lies at the point.
    Mend(Repair),
    /// The target, or else what is in the hand, sets off to open or to shut.
    Swing(crate::Sweep),
    /// The garment is the target, or else in the hand.
    Wear(crate::Wearing),
    Pet,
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
    /// The topmost of the first rack that holds any, but for what is another player's.
    Foremost,
    /// The heaviest that is theirs.
    Own,
}

impl Verb {
    pub(super) fn check(self, content: &Content) -> Result<(), Fault> {
        match self {
            Self::Assemble(labour) => labour.check(content),
            Self::Rest(repose) => repose.check(content),
            Self::Light(kind) => content.items.find(kind, "light").map(drop),
            Self::Pass(passing) => content.items.find(passing.kind, "pass").map(drop),
            Self::Pick(kind) => content.items.find(kind, "pick").map(drop),
            Self::Pour(pouring) => pouring.check(content),
            Self::Mill(milling) => milling.check(content),
            Self::Cut(blade) => blade.check(),
            Self::Rip(ripping) => ripping.check(content),
            Self::Hay { pace, .. } => crate::between(pace, "hay.pace", 0.1, 1.2),
            Self::MarkOut { kind, .. } => content.items.find(kind, "mark_out.kind").map(drop),
            _ => Ok(()),
        }
    }
}
