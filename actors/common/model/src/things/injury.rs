//! What somebody has done to themselves, and how far they are from being well again.

use content::Time;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Hand, Things};
use crate::clock::Tick;
use crate::roster::PersonId;

/// From the slightest to the worst. `name.NAME` is its text.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    strum::EnumIter,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Wound {
    Scrape,
    CutHand,
    BurntHand,
    SprainedAnkle,
    Concussion,
    BrokenArm,
    BrokenLeg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Recovery {
    /// It has just happened, and they may still be falling.
    Struck,
    /// A light wound, before first aid.
    Untended,
    /// With a bad one they stay where they fell, until somebody has rung and the ambulance has come.
    Down,
    CalledIn,
    OnStretcher,
    InHospital,
    /// In a plaster, a bandage or a cast.
    Dressed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Injury {
    pub wound: Wound,
    /// An arm or a hand is always the one that they use less.
    pub side: Hand,
    pub stage: Recovery,
    /// When that began.
    pub since: Tick,
    /// When they are let out of hospital, and else when it has healed.
    pub until: Time,
}

impl Wound {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it takes the ambulance.
    pub fn is_bad(self) -> bool {
        self >= Self::Concussion
    }

    pub fn lames(self) -> bool {
        matches!(self, Self::SprainedAnkle | Self::BrokenLeg)
    }
}

impl Injury {
    /// Whether they lie where they fell.
    pub fn is_down(self) -> bool {
        matches!(self.stage, Recovery::Down | Recovery::CalledIn)
    }

    /// Whether their body does nothing that they ask of it.
    pub fn is_helpless(self) -> bool {
        self.wound.is_bad() && self.stage != Recovery::Dressed
    }

    pub fn is_in_plaster(self) -> bool {
        self.wound.is_bad() && self.stage == Recovery::Dressed
    }

    /// The hand that is in a sling.
    pub fn idle_hand(self) -> Option<Hand> {
        (self.wound == Wound::BrokenArm).then_some(self.side)
    }

    /// In m/s.
    pub fn top_speed(self) -> f32 {
        match (self.wound, self.stage) {
            (Wound::BrokenLeg, _) | (Wound::SprainedAnkle, Recovery::Untended) => 1.0,
            (Wound::SprainedAnkle, _) => 1.2,
            (Wound::BrokenArm | Wound::Concussion, _) => 3.0,
            _ => f32::MAX,
        }
    }
}

impl Things {
    pub fn injury(&self, who: PersonId) -> Option<Injury> {
        self.injuries.get(&who).copied()
    }

    pub fn is_helpless(&self, who: PersonId) -> bool {
        self.injury(who).is_some_and(Injury::is_helpless)
    }

    /// Whether they are spared all that is strenuous.
    pub fn is_unfit(&self, who: PersonId) -> bool {
        self.injury(who).is_some_and(|it| it.wound.is_bad())
    }
}
