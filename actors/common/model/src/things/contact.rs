//! Two people who touch, or keep close to each other.

use serde::{Deserialize, Serialize};

use super::item::Hand;
use crate::clock::Tick;
use crate::roster::PersonId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Touch {
    Hand,
    /// Arm in arm.
    Arm,
    Waist,
    /// An arm round the shoulders.
    Cuddle,
    /// Under the one that the giver holds.
    Umbrella,
    /// A hand on the nearer one.
    Shoulder,
    Hug,
    /// By the arm, against their will.
    Grip,
}

/// One person's side of it. The other has one too.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contact {
    pub with: PersonId,
    pub touch: Touch,
    pub gives: bool,
    /// Their own, towards the other.
    pub hand: Hand,
    /// Since when they are close enough. Before that, one of them is stepping up.
    pub made: Option<Tick>,
    pub since: Tick,
    pub until: Tick,
}

impl Touch {
    /// `name.NAME` is its text.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hand => "hand_in_hand",
            Self::Arm => "arm_in_arm",
            Self::Waist => "arm_round_waist",
            Self::Cuddle => "arm_round_shoulders",
            Self::Umbrella => "shared_umbrella",
            Self::Shoulder => "hand_on_shoulder",
            Self::Hug => "hug",
            Self::Grip => "grip",
        }
    }

    /// Like that they can walk. For the others they stand face to face.
    pub fn is_side_by_side(self) -> bool {
        !matches!(self, Self::Shoulder | Self::Hug | Self::Grip)
    }

    /// The metres between two who are on their feet.
    pub fn apart(self) -> f32 {
        match self {
            Self::Hand => 0.6,
            Self::Arm | Self::Umbrella => 0.48,
            Self::Waist | Self::Cuddle | Self::Hug => 0.43,
            Self::Shoulder | Self::Grip => 0.64,
        }
    }
}
