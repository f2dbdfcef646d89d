//! An upright box or cylinder that bodies meet.

use content::{Climb, Plot};
use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::pitch::Pitch;
use crate::plants::PlantId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solid {
    pub plot: Plot,
    /// The plot is grown by this with round corners; a cylinder is a plot without size.
    pub round: f32,
    pub bottom: f32,
    pub top: f32,
    /// With one, those two are only its bounds; see [`Self::top_at`].
    pub pitch: Option<Pitch>,
    pub role: Role,
    pub climb: Climb,
    pub owner: Owner,
}

/// What a solid is part of, if that can go or move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    Site,
    Plant(PlantId),
    /// A piece that comes or goes while the site is being built.
    Built(u32),
    Item(u32),
    /// While it is parked.
    Vehicle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Stops bodies, sight and sound.
    Wall,
    /// A floor or a step, which walkers go over.
    Floor,
    /// Overhead; it keeps the rain off.
    Roof,
    /// Overhead, and no more than that.
    Lintel,
    /// Stops bodies and sight, and can be jumped onto.
    Thing,
    /// Stops bodies only: a stem, a post, deep water.
    Barrier,
}

impl Solid {
    pub fn block(plot: Plot, bottom: f32, top: f32, role: Role) -> Self {
        let climb = match role {
            Role::Floor => Climb::Freely,
            Role::Thing => Climb::OnPurpose,
            Role::Wall | Role::Roof | Role::Lintel | Role::Barrier => Climb::Never,
        };
        Self { plot, round: 0.0, bottom, top, pitch: None, role, climb, owner: Owner::Site }
    }

    pub fn cylinder(at: Vec2, radius: f32, bottom: f32, top: f32, role: Role) -> Self {
        Self { round: radius, ..Self::block(Plot::new(at, Vec2::ZERO, 0.0), bottom, top, role) }
    }

    /// With what it takes to get onto it, if it is a thing.
    pub fn climbed(self, climb: Climb) -> Self {
        if self.role == Role::Thing { Self { climb, ..self } } else { self }
    }

    /// Whether those on the walking map must go round it.
    pub fn blocks_walkers(&self) -> bool {
        matches!(self.role, Role::Wall | Role::Thing | Role::Barrier)
    }

    /// Whether it is the leaf of a door. Routes lead through those, since walkers open them.
    pub fn is_a_leaf(&self) -> bool {
        self.role == Role::Wall && matches!(self.owner, Owner::Item(_))
    }

    /// Whether it only keeps bodies away from an item that has a finer shape.
    pub fn is_fence(&self) -> bool {
        self.role == Role::Barrier && self.round == 0.0 && matches!(self.owner, Owner::Item(_))
    }

    /// Metres from its outline, seen from above; negative inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        self.plot.distance(point) - self.round
    }

    /// The direction in which [`Self::distance`] grows.
    pub fn outwards(&self, point: Vec2) -> Vec2 {
        let local = self.plot.to_local(point);
        let beyond = local.abs() - self.plot.half();
        let nearest_face = if beyond.x > beyond.y { Vec2::X } else { Vec2::Y };
        let away = beyond.max(Vec2::ZERO).normalize_or(nearest_face) * local.signum();
        self.plot.right() * away.x + self.plot.front * away.y
    }

    /// Where a ray enters the box round it, grown by `margin`. One that starts within the margin
    /// is stopped by the box itself, so that it can still leave a wall that it is close to.
    pub fn entry(&self, from: Vec3, direction: Vec3, margin: f32) -> Option<f32> {
        if self.pitch.is_some() {
            return self.pitched_entry(from, direction, margin);
        }
        let plot = &self.plot;
        let local = plot.to_local(from.xz()).extend(from.y - self.bottom.midpoint(self.top));
        let flat = direction.xz();
        let heading = Vec3::new(flat.dot(plot.right()), flat.dot(plot.front), direction.y);
        let half = (plot.half() + self.round).extend((self.top - self.bottom) / 2.0);
        let gap = (local.abs() - half).max_element();
        let half = half + margin.min(0.9 * gap);
        let (one, other) = ((-half - local) / heading, (half - local) / heading);
        let (enters, leaves) = (one.min(other).max_element(), one.max(other).min_element());
        (gap > 0.0 && enters >= 0.0 && enters <= leaves).then_some(enters)
    }
}
