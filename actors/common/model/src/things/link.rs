//! One record of all who hold on to an item, each with their part.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::roster::PersonId;

/// It goes when the last of them lets go. Nobody is in two.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub holds: Vec<Hold>,
    #[serde(default)]
    pub hitch: Option<Hitch>,
}

/// A holder who stands where the load is to go, and slows it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hitch {
    pub who: PersonId,
    pub way: glam::Vec2,
    pub since: crate::Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hold {
    pub who: PersonId,
    pub part: Part,
    /// Between their hands, in the item's frame.
    pub at: Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    /// Pushes or pulls it along the ground.
    Drags,
    Lifts,
    Steadies,
    Climbs,
}

impl Link {
    pub fn hold_of(&self, who: PersonId) -> Option<&Hold> {
        self.holds.iter().find(|hold| hold.who == who)
    }
}
