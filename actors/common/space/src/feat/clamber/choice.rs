//! Who takes which way past an edge. Heights are written for a body of [`BODY_HEIGHT`].

use content::Climb;
use glam::Vec3Swizzles;

use super::ledge::Ledge;
use super::{Clamber, Way};
use crate::Space;
use crate::feat::Agility;
use crate::stride::{BODY_HEIGHT, Motion, Resolve, STEP_HEIGHT, Stride};

/// The m/s from which things are leapt.
pub const RUNNING: f32 = 2.5;
/// The least m/s that somebody must want to go at.
const MEANT: f32 = 0.4;
/// The cosines of the widest angles at which an edge is taken: up, down, and at a run.
const SQUARE_UP: f32 = 0.76;
const SQUARE_DOWN: f32 = 0.55;
const SQUARE_RUNNING: f32 = 0.8;
/// The metres that anybody looks ahead, and the seconds of their way on top of that.
const SIGHT: f32 = 1.4;
const FORESIGHT: f32 = 0.85;

/// The next edge on somebody's way, if they can get past it.
#[derive(Clone, Copy)]
pub struct Prospect {
    /// In metres.
    rise: f32,
    gap: f32,
    pub next: Next,
}

#[derive(Clone, Copy)]
pub enum Next {
    /// It is further off, and they must not be faster than so many m/s by now.
    Approach(f32),
    Begin(Clamber),
}

impl Prospect {
    /// Whether it is what somebody means who asks for a jump: close by, and too high for one.
    pub fn is_jump(self) -> bool {
        self.rise > 0.7 && self.gap < 2.0
    }
}

/// Somebody before an edge.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    pub motion: Motion,
    pub agility: Agility,
    /// The m/s at which they would like to go.
    pub wished: f32,
    pub ledge: Ledge,
    /// See [`Stride::phase`].
    pub phase: f32,
    pub resolve: Resolve,
}

impl Approach {
    pub fn speed(&self) -> f32 {
        self.motion.velocity.xz().dot(self.ledge.ahead).max(0.0)
    }

    pub fn gap(&self) -> f32 {
        self.ledge.gap(self.motion.feet.xz())
    }

    pub fn stature(&self) -> f32 {
        self.agility.height / BODY_HEIGHT
    }

    /// Whether the right foot is the one that is about to swing, or has just begun to.
    pub fn is_mirrored(&self) -> bool {
        (self.phase - 0.4).rem_euclid(1.0) >= 0.5
    }

    /// A player always is, since they want the reins back.
    pub fn is_impatient(&self) -> bool {
        !matches!(self.resolve, Resolve::Crossing(_))
    }

    fn runs(&self) -> bool {
        let is_square = self.ledge.square().dot(self.ledge.ahead) > SQUARE_RUNNING;
        let is_straight = self.speed() > 0.97 * self.motion.velocity.xz().length();
        let is_able = self.agility.drunk < Agility::REELING && self.agility.tired < 0.9;
        self.wished.min(self.speed()) > RUNNING && is_square && is_straight && is_able
    }

    /// Whether a way is open to them, whatever the room for it.
    fn allows(&self, way: Way) -> bool {
        let Agility { drunk, tired, hands_free, .. } = self.agility;
        let (rise, vigour) = (self.ledge.rise / self.stature(), self.agility.vigour());
        let up_to = |least: f32, most: f32| (least..=most).contains(&rise);
        let down_to = |least: f32, most: f32| (least..=most).contains(&-rise);
        let daring = if self.is_impatient() { 2.4 } else { 1.4 };
        let pulls = hands_free && drunk < Agility::REELING && tired < 0.85;
        match way {
            Way::Hurdle => self.runs() && up_to(0.0, 0.45 + 0.3 * vigour),
            Way::Bound | Way::LeapOnto => self.runs() && up_to(0.0, 0.45 + 0.7 * vigour.min(0.75)),
            Way::LeapDown => self.runs() && down_to(0.0, 0.6 + 1.8 * vigour),
            Way::StepOver => up_to(0.18, 0.58),
            Way::StepOnto => up_to(0.0, 0.55 + 0.15 * vigour),
            Way::Vault => up_to(0.58, 1.25) && vigour > 0.45 && drunk < 0.4,
            Way::RollOn => up_to(0.55, 1.4) && drunk >= Agility::REELING,
            Way::KneeUp => up_to(0.55, if hands_free { 1.35 } else { 1.1 }) && vigour > 0.42,
            Way::SitUp => up_to(0.55, 1.06) && drunk < 0.3,
            Way::BellyFirst => up_to(0.55, 1.45) && hands_free,
            Way::PullUp => up_to(1.35, 2.05) && pulls && vigour > 0.4,
            Way::JumpForEdge => {
                up_to(2.05, 2.4) && pulls && vigour > 0.5 && self.resolve != Resolve::Roaming
            }
            Way::StepDown => down_to(0.0, 0.58),
            Way::HopDown => down_to(0.0, (0.4 + daring * vigour).min(2.1)) && drunk < 0.5,
            Way::SitDown => down_to(0.0, 1.45),
            Way::LowerDown => down_to(0.0, 2.7),
            Way::Roll => false,
        }
    }

    fn is_inviting(&self) -> bool {
        let Ledge { rise, ahead, solid, .. } = self.ledge;
        let squareness = self.ledge.square().dot(ahead);
        match solid.climb {
            _ if rise < 0.0 => squareness > SQUARE_DOWN,
            _ if squareness < SQUARE_UP || self.resolve == Resolve::Following => false,
            Climb::Freely => true,
            Climb::OnPurpose => rise <= STEP_HEIGHT || self.resolve == Resolve::Climbing,
            Climb::Never => false,
        }
    }
}

/// The first of these that somebody is up to, and has room for, is taken.
const PREFERENCE: [Way; 17] = [
    Way::Hurdle,
    Way::Bound,
    Way::LeapOnto,
    Way::LeapDown,
    Way::StepOver,
    Way::StepOnto,
    Way::Vault,
    Way::RollOn,
    Way::KneeUp,
    Way::SitUp,
    Way::BellyFirst,
    Way::PullUp,
    Way::JumpForEdge,
    Way::StepDown,
    Way::HopDown,
    Way::SitDown,
    Way::LowerDown,
];

impl Space {
    /// What somebody on their feet would do about the next edge. None if there is nothing to do.
    pub(crate) fn prospect(&self, motion: &Motion, stride: &Stride) -> Option<Prospect> {
        let (ahead, wished) = stride.velocity.normalize_and_length();
        (wished > MEANT && !motion.airborne).then_some(())?;
        let reach = SIGHT + FORESIGHT * motion.velocity.xz().length();
        let (feet, ahead) = self.in_line_with_beam(motion.feet, ahead);
        let ledge = self.ledge(feet, ahead, reach)?;
        let Stride { agility, phase, resolve, .. } = *stride;
        let approach = Approach { motion: *motion, agility, wished, ledge, phase, resolve };
        approach.is_inviting().then_some(())?;
        let mut ways = PREFERENCE.into_iter().filter(|way| approach.allows(*way));
        let next = ways.find_map(|way| match way {
            Way::Hurdle | Way::Bound | Way::LeapOnto | Way::LeapDown => self.leap(way, &approach),
            _ => self.plan(way, &approach),
        })?;
        Some(Prospect { rise: ledge.rise, gap: approach.gap(), next })
    }
}
