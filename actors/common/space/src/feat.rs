//! Set moves, which take a body from one footing to the next and cannot be broken off.

mod clamber;
mod settle;
mod sprawl;
mod tumble;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

pub use self::clamber::{Clamber, FOOTFALL, Flight, Way};
pub(crate) use self::clamber::{Next, Prospect, RUNNING};
pub use self::settle::Settle;
pub use self::tumble::{Fall, Mishap, Tumble};

/// All of it is settled when it begins, so a picture can be posed for any instant of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feat {
    pub kind: FeatKind,
    /// Seconds since it began.
    pub elapsed: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FeatKind {
    Clamber(Clamber),
    Tumble(Tumble),
    Settle(Settle),
}

impl FeatKind {
    pub fn tumble(&self) -> Option<&Tumble> {
        if let Self::Tumble(tumble) = self { Some(tumble) } else { None }
    }
}

/// What a body is up to.
#[derive(Clone, Copy, Debug)]
pub struct Agility {
    /// In metres.
    pub height: f32,
    /// From 0 to 1, like the four below. Age has already taken its toll of it.
    pub fitness: f32,
    pub clumsiness: f32,
    pub drunk: f32,
    pub tired: f32,
    /// Of the ground under it.
    pub slippery: f32,
    pub hands_free: bool,
}

impl Default for Agility {
    fn default() -> Self {
        Self {
            height: 1.75,
            fitness: 0.5,
            clumsiness: 0.0,
            drunk: 0.0,
            tired: 0.0,
            slippery: 0.0,
            hands_free: true,
        }
    }
}

impl Agility {
    /// The drink from which somebody neither leaps nor pulls up, and may fall at a walk.
    pub const REELING: f32 = 0.6;

    /// The share of the fittest's spring and strength that they have just now.
    pub fn vigour(&self) -> f32 {
        self.fitness * (1.0 - 0.45 * self.tired) * (1.0 - 0.5 * self.drunk)
    }
}

impl Feat {
    pub fn begin(kind: FeatKind) -> Self {
        Self { kind, elapsed: 0.0 }
    }

    pub fn seconds(&self) -> f32 {
        match &self.kind {
            FeatKind::Clamber(clamber) => clamber.seconds(),
            FeatKind::Tumble(tumble) => tumble.seconds(),
            FeatKind::Settle(settle) => settle.seconds(),
        }
    }

    /// Whether a moment of it fell within the last step, of so many seconds.
    pub fn has_just_passed(&self, moment: f32, step: f32) -> bool {
        // Off the beat of the steps, lest rounding give the moment to two of them or to none.
        (0.0..step).contains(&(self.elapsed - moment + step / 4.0))
    }

    pub fn is_airborne(&self) -> bool {
        matches!(&self.kind, FeatKind::Clamber(clamber) if clamber.is_airborne(self.elapsed))
    }

    /// Where the body counts as standing by now.
    pub fn feet(&self) -> Vec3 {
        match &self.kind {
            FeatKind::Clamber(clamber) => clamber.feet(self.elapsed),
            FeatKind::Tumble(tumble) => tumble.feet(self.elapsed),
            FeatKind::Settle(settle) => settle.feet(self.elapsed),
        }
    }

    /// The direction in which the body counts as facing.
    pub fn ahead(&self) -> Vec2 {
        match &self.kind {
            FeatKind::Clamber(clamber) => clamber.ahead,
            FeatKind::Tumble(tumble) => tumble.ahead,
            FeatKind::Settle(settle) => settle.ahead,
        }
    }
}
