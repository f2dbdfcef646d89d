//! Who a guest is, from one number: body, look and temperament all follow from it.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::clock::Tick;
use crate::dice::{Dice, Rolls};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Persona(pub u32);

/// What somebody is here as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Has a body and needs like anybody, and makes their own choices.
    Player,
    Guest {
        ticket: u32,
    },
}

impl Role {
    pub fn ticket(self) -> Option<u32> {
        match self {
            Self::Guest { ticket } => Some(ticket),
            Self::Player => None,
        }
    }

    /// Two tickets in a row come together, share a tent and leave together.
    pub fn pair(self) -> Option<u32> {
        self.ticket().map(|ticket| ticket / 2)
    }
}

impl Persona {
    /// Rolls that are always the same for this person and purpose.
    pub fn rolls(self, purpose: &str) -> Rng {
        Dice(0).rolls(Tick(0), self.0, purpose)
    }

    pub fn is_woman(self) -> bool {
        self.rolls("sex").bool()
    }

    /// In metres.
    pub fn height(self) -> f32 {
        let mean = if self.is_woman() { 1.67 } else { 1.80 };
        mean + 0.13 * self.spread("height")
    }

    /// In m/s, round Weidmann's mean for unhindered walking.
    pub fn walking_speed(self) -> f32 {
        1.34 + 0.35 * self.spread("speed")
    }

    /// From -1 to 1, and most often near 0.
    fn spread(self, purpose: &str) -> f32 {
        self.rolls(purpose).shares().element_sum() - 1.0
    }
}
