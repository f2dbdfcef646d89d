//! Why the world says no.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

/// `refusal.NAME` in the language file is its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", prefix = "refusal.")]
pub enum Refusal {
    /// The task does not fit what is in the hand or what is aimed at, so it is not even offered.
    Pointless,
    NoSuchThing,
    Full,
    Empty,
    TooFar,
    NotTheirTurn,
    /// They are falling, climbing, lying or holding on to something.
    Busy,
    /// It is more than their injury allows.
    Injured,
    HandsFull,
    NeedsBothHands,
    TheirHandsAreFull,
    PocketsFull,
    TooHeavy,
    TooBig,
    /// Somebody else has it.
    Taken,
    /// Every place at it is somebody else's.
    Occupied,
    NoRoom,
    /// Of a ladder, like the three below.
    TooLowToLean,
    NoHeadroom,
    InTheWay,
    NoHandToClimb,
    /// A line is tied to the tree, or something is built on it.
    Strung,
    TooThick,
    /// For a project, and for a trestle.
    NoMaterial,
    NoLog,
    /// It lies in a fire.
    TooHot,
    /// Of a fire, like the five below.
    Cold,
    NoFuel,
    Sodden,
    Pouring,
    NoLighter,
    LighterEmpty,
    NothingToSmoke,
    NoPapers,
    NonSmoker,
    /// Their bladder is empty.
    NoNeed,
    AlreadyClean,
    /// The vessel has something else in it.
    Mixing,
    /// Of a hose, like the one below.
    BurntThrough,
    StillInTheFire,
    Locked,
    Broken,
    /// They have such a garment on already.
    WearsOne,
}

impl Refusal {
    pub fn unless(self, allowed: bool) -> Result<(), Self> {
        if allowed { Ok(()) } else { Err(self) }
    }

    pub fn key(self) -> &'static str {
        self.into()
    }
}
