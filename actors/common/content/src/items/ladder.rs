//! What makes an item a ladder. Its foot is at -y, and it is climbed from +z.

use glam::{FloatExt, Vec3};
use serde::Deserialize;

use crate::error::{Fault, between};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ladder {
    pub opening: Opening,
    /// In metres: its length when it is quite open, and from one rung to the next.
    pub length: f32,
    pub spacing: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    /// To any length. The rungs that are not needed stay stacked at the top.
    Slides,
    /// Its upper half swings up, and it is used only so.
    Unfolds,
    /// A back leg swings out from its top, so it stands free. Its last rung is a platform.
    Spreads,
}

/// What is done with one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LadderVerb {
    /// In the hand, bit by bit.
    Open,
    Close,
    /// It is put up against what is aimed at.
    Lean,
    /// It is put up on its own.
    Stand,
    TakeDown,
    Steady,
    /// Somebody who steadies it stops.
    Leave,
    /// Onto it, from below or from above.
    Mount,
    /// Somebody who is on it goes all the way.
    Ascend,
    Descend,
}

impl Ladder {
    /// The radians by which each leg of one that spreads is off upright.
    pub const SPREAD: f32 = std::f32::consts::PI / 12.0;
    /// Metres of rail beyond the last rung.
    const HORNS: f32 = 0.06;

    /// Its box when it is open from 0 to 1, given the one that it has when it is `shut`.
    pub fn size(&self, shut: Vec3, open: f32) -> Vec3 {
        match self.opening {
            Opening::Slides | Opening::Unfolds => shut.with_y(shut.y.lerp(self.length, open)),
            Opening::Spreads => {
                let (sin, cos) = (Self::SPREAD * open).sin_cos();
                Vec3::new(shut.x, self.length * cos, shut.z + 2.0 * self.length * sin)
            }
        }
    }

    pub fn rungs(&self) -> u8 {
        let horns = if self.opening == Opening::Spreads { 0.0 } else { Self::HORNS };
        ((self.length - horns) / self.spacing) as u8
    }

    /// Metres from the foot to a rung, counted from 1, while it is `long` in all and would be
    /// `shortest` if it were shut.
    pub fn rung(&self, number: u8, [shortest, long]: [f32; 2]) -> f32 {
        let even = f32::from(number) * self.spacing;
        let stacked = (shortest - Self::HORNS) / f32::from(self.rungs());
        let above = f32::from(self.rungs().saturating_sub(number));
        match self.opening {
            Opening::Slides => even.min(long - Self::HORNS - above * stacked),
            Opening::Unfolds | Opening::Spreads => even,
        }
    }

    pub(super) fn check(&self, shut: Vec3) -> Result<(), Fault> {
        between(self.length, "length", shut.y.max(1.5), 12.0)?;
        between(self.spacing, "spacing", 0.2, 0.35)
    }
}
