//! Whether a body has room on the ground.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::Space;
use crate::solid::{Role, Solid};

/// The height of the body that sprawls are measured on, in metres.
pub const MODEL_HEIGHT: f32 = 1.75;
/// The metres above a floor that must be free, and by which two floors still count as one.
const HEADROOM: f32 = 1.9;
const FLUSH: f32 = 0.025;
/// Nobody lies on ground that rises by more metres in one.
const STEEPEST: f32 = 0.3;

/// How far a body on the ground reaches from the place where it counts as standing.
#[derive(Clone, Copy)]
pub struct Sprawl {
    pub behind: f32,
    pub ahead: f32,
    pub aside: f32,
}

/// What a body is on. It does not pass from one to another while it is down.
#[derive(Clone, Copy)]
pub enum Bed {
    Ground,
    /// A floor or the top of a thing, at this height.
    Level(f32),
}

impl Bed {
    pub fn height(self, space: &Space, at: Vec2) -> f32 {
        match self {
            Self::Ground => space.ground.height(at),
            Self::Level(height) => height,
        }
    }
}

impl Space {
    /// None in the air.
    pub(super) fn bed(&self, feet: Vec3) -> Option<Bed> {
        const SETTLING: f32 = 0.06;
        let bears =
            |solid: &&Solid| solid.bears(feet.xz()) && (solid.top - feet.y).abs() < SETTLING;
        let top = self.solids.near(feet.xz()).filter(bears).map(|solid| solid.top).reduce(f32::max);
        let is_on_ground = (feet.y - self.ground.height(feet.xz())).abs() < SETTLING;
        top.map(Bed::Level).or(is_on_ground.then_some(Bed::Ground))
    }

    /// Whether a bed goes on for some metres round a point on it, with nothing in the way.
    pub(super) fn is_bare(&self, bed: Bed, at: Vec3, radius: f32) -> bool {
        let (at, floor) = (at.xz(), bed.height(self, at.xz()));
        let in_the_way = |solid: &Solid| {
            let is_level = solid.top > floor + FLUSH && solid.bottom < floor + HEADROOM;
            is_level && solid.distance(at) < radius
        };
        let goes_on = |way: Vec2| {
            let (rim, rise) = (at + way * radius, self.ground.height(at + way * radius) - floor);
            let bears = |solid: &Solid| solid.bears(rim) && (solid.top - floor).abs() < FLUSH;
            match bed {
                Bed::Ground => rise.abs() < STEEPEST * radius,
                Bed::Level(_) => rise < FLUSH && self.solids.near(rim).any(bears),
            }
        };
        let is_even = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter().all(goes_on);
        is_even && self.ground.confine(at, 1.0) == at && !self.solids.near(at).any(in_the_way)
    }

    /// For a body of a `scale` times the model's height.
    pub(super) fn fits(&self, sprawl: Sprawl, scale: f32, feet: Vec3, ahead: Vec2) -> bool {
        /// The sprawl is covered with discs of this radius.
        const DISC: f32 = 0.25;
        let Some(bed) = self.bed(feet) else { return false };
        let paces = |from: f32, to: f32| {
            let (from, to) = (from * scale + DISC, to * scale - DISC);
            let count = ((to - from) / DISC).ceil().max(1.0);
            (0..=count as u32).map(move |pace| from + (to - from) * pace as f32 / count)
        };
        paces(-sprawl.behind, sprawl.ahead).all(|along| {
            paces(-sprawl.aside, sprawl.aside).all(|across| {
                let way = ahead * along + ahead.perp() * across;
                self.is_bare(bed, feet + way.extend(0.0).xzy(), 1.15 * DISC)
            })
        })
    }
}

impl Solid {
    fn bears(&self, point: Vec2) -> bool {
        matches!(self.role, Role::Floor | Role::Thing) && self.distance(point) <= 0.0
    }
}
