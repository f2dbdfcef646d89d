//! Trips and falls, and getting up again.

mod mishap;

use std::f32::consts::TAU;

use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

pub use self::mishap::Mishap;
use crate::curve::hermite;

/// How a body loses its footing. It catches itself in the first three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fall {
    /// On, over the foot that caught.
    Stumble,
    /// Back from a blow.
    Stagger,
    /// Off to one side.
    Reel,
    /// Straight over.
    Flat,
    Knees,
    /// Onto a hip and a shoulder.
    Twist,
    Dive,
    /// Backwards, with the feet gone from under it.
    Seat,
    /// In a heap, where there is no room for more.
    Crumple,
    /// On purpose, and from side to side, to smother flames.
    Roll,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tumble {
    pub fall: Fall,
    pub from: Vec3,
    /// Where it comes to lie, and gets up.
    pub to: Vec3,
    pub ahead: Vec2,
    /// With which it sets off and arrives, in m/s.
    pub velocities: [Vec2; 2],
    /// What it has on top of the first, and loses in a blow.
    pub charge: Vec2,
    /// From 0, for whom getting up is a labour, to 1.
    pub vigour: f32,
}

/// The seconds in which a blow takes all but a third of a body's charge.
const CRUMPLING: f32 = 0.07;

impl Fall {
    /// Those that nobody means.
    pub const ALL: [Self; 9] = [
        Self::Stumble,
        Self::Stagger,
        Self::Reel,
        Self::Flat,
        Self::Knees,
        Self::Twist,
        Self::Dive,
        Self::Seat,
        Self::Crumple,
    ];

    pub fn goes_down(self) -> bool {
        !matches!(self, Self::Stumble | Self::Stagger | Self::Reel)
    }

    /// The seconds after which it takes its blow: from the ground, if it goes down.
    pub fn strikes(self) -> f32 {
        match self {
            Self::Stumble | Self::Stagger | Self::Reel => 0.1,
            Self::Seat => 0.54,
            Self::Knees => 0.6,
            Self::Flat | Self::Roll => 0.65,
            Self::Dive => 0.68,
            Self::Crumple => 0.73,
            Self::Twist => 0.82,
        }
    }

    /// The seconds after which the body has come to rest, or has its legs under it again.
    pub fn rests(self) -> f32 {
        match self {
            Self::Flat | Self::Seat | Self::Crumple | Self::Roll => 0.85,
            Self::Stumble | Self::Knees | Self::Dive => 1.05,
            Self::Stagger | Self::Twist => 1.15,
            Self::Reel => 1.5,
        }
    }
}

impl Tumble {
    /// The vigour of somebody who cannot wait to go on.
    pub const EAGER: f32 = 0.85;
    /// The seconds of a [`Fall::Roll`] that are spent rolling.
    pub const ROLLING: f32 = 2.6;

    /// The radians by which it has rolled off its belly, and the metres that this has taken it to
    /// the left.
    pub fn rolled(&self, elapsed: f32) -> (f32, f32) {
        /// The radians to either side, and the metres that a body gets in one.
        const ROCKING: f32 = 2.3;
        const GIRTH: f32 = 0.14;
        let share = ((elapsed - self.fall.rests()) / Self::ROLLING).clamp(0.0, 1.0);
        let turn = if self.fall == Fall::Roll { ROCKING * (TAU * share).sin() } else { 0.0 };
        (turn, -GIRTH * turn)
    }

    /// The seconds after which it begins to get up.
    pub fn rises(&self) -> f32 {
        let rolling = if self.fall == Fall::Roll { Self::ROLLING } else { 0.0 };
        self.fall.rests() + rolling + 1.9.lerp(0.45, self.vigour)
    }

    /// It ends with a pause to dust off, for all but the most eager.
    pub fn seconds(&self) -> f32 {
        let pauses = self.fall.goes_down() && self.vigour < Self::EAGER;
        self.stands() + if pauses { 0.9 } else { 0.0 }
    }

    /// The seconds after which it is on its feet again.
    pub fn stands(&self) -> f32 {
        match self.fall {
            Fall::Stumble | Fall::Stagger | Fall::Reel => self.fall.rests(),
            Fall::Knees | Fall::Crumple => self.rises() + 2.5.lerp(1.15, self.vigour),
            Fall::Twist => self.rises() + 4.0.lerp(2.05, self.vigour),
            _ => self.rises() + 3.5.lerp(1.6, self.vigour),
        }
    }

    /// A cubic from one velocity to the other.
    pub fn feet(&self, elapsed: f32) -> Vec3 {
        let lasts = self.fall.rests();
        let share = (elapsed / lasts).min(1.0);
        let (way, [setting_off, arriving]) = ((self.to - self.from).xz(), self.velocities);
        let charged = |seconds: f32| self.charge * CRUMPLING * (1.0 - (-seconds / CRUMPLING).exp());
        let rest = way - charged(lasts);
        let curved = hermite([Vec2::ZERO, rest], [setting_off * lasts, arriving * lasts], share);
        let beyond = arriving * (elapsed - lasts).max(0.0);
        let gone = charged(share * lasts) + curved + beyond;
        let along = gone.dot(way) / way.length_squared().max(0.01);
        let height = self.from.y.lerp(self.to.y, along.clamp(0.0, 1.0));
        (self.from.xz() + gone).extend(height).xzy()
    }
}
