//! Upright boxes and cylinders, filed by cell so that a query meets only those close to it.

use content::{Climb, Plot};
use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::raster::Raster;

const CELL: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
pub struct Solid {
    pub plot: Plot,
    /// The plot is grown by this with round corners; a cylinder is a plot without size.
    pub round: f32,
    pub bottom: f32,
    pub top: f32,
    pub role: Role,
    pub climb: Climb,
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
        Self { plot, round: 0.0, bottom, top, role, climb }
    }

    pub fn cylinder(at: Vec2, radius: f32, bottom: f32, top: f32, role: Role) -> Self {
        Self { round: radius, ..Self::block(Plot::new(at, Vec2::ZERO, 0.0), bottom, top, role) }
    }

    /// With what it takes to get onto it, if it is a thing.
    pub(crate) fn climbed(self, climb: Climb) -> Self {
        if self.role == Role::Thing { Self { climb, ..self } } else { self }
    }

    /// Whether those on the walking map must go round it.
    pub fn blocks_walkers(&self) -> bool {
        matches!(self.role, Role::Wall | Role::Thing | Role::Barrier)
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
    fn entry(&self, from: Vec3, direction: Vec3, margin: f32) -> Option<f32> {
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

pub struct Solids {
    all: Vec<Solid>,
    /// Each cell's part of `filed`.
    cells: Raster<(u32, u32)>,
    filed: Vec<u32>,
}

impl Solids {
    /// [`Self::near`] finds everything within this many metres.
    pub const REACH: f32 = 1.0;

    pub(crate) fn new(site_size: f32, all: Vec<Solid>) -> Self {
        let mut lists = Raster::new(site_size, CELL, |_| Vec::new());
        for (index, solid) in (0..).zip(&all) {
            lists.paint(solid.plot.grown(solid.round + Self::REACH), |_, list| list.push(index));
        }
        let mut filed = Vec::new();
        let cells = Raster::new(site_size, CELL, |point| {
            let start = filed.len() as u32;
            filed.extend_from_slice(lists.nearest(point));
            (start, filed.len() as u32)
        });
        Self { all, cells, filed }
    }

    pub fn all(&self) -> &[Solid] {
        &self.all
    }

    pub fn near(&self, point: Vec2) -> impl Iterator<Item = &Solid> + Clone {
        let (start, end) = *self.cells.nearest(point);
        self.filed[start as usize..end as usize].iter().map(|index| &self.all[*index as usize])
    }

    pub(crate) fn is_clear(&self, point: Vec2, room: f32) -> bool {
        !self.near(point).any(|solid| solid.blocks_walkers() && solid.distance(point) < room)
    }

    pub(crate) fn floor_at(&self, point: Vec2, ground: f32) -> f32 {
        let under = |solid: &&Solid| solid.role == Role::Floor && solid.plot.contains(point);
        self.near(point).filter(under).fold(ground, |height, solid| height.max(solid.top))
    }

    /// Whether a wall stands between two points.
    pub fn wall_between(&self, from: Vec3, to: Vec3) -> bool {
        let (direction, length) = (to - from).normalize_and_length();
        let mut walls = self.along(from, direction, length).filter(|it| it.role == Role::Wall);
        walls.any(|wall| wall.entry(from, direction, 0.0).is_some_and(|metres| metres < length))
    }

    pub(crate) fn sweep(&self, from: Vec3, direction: Vec3, length: f32, radius: f32) -> f32 {
        self.along(from, direction, length)
            .filter(|solid| solid.role != Role::Barrier)
            .filter_map(|solid| solid.entry(from, direction, radius))
            .fold(length, f32::min)
    }

    /// All that a ray may meet, some of it more than once.
    fn along(&self, from: Vec3, direction: Vec3, length: f32) -> impl Iterator<Item = &Solid> {
        (0..=(length / Self::REACH).ceil() as u32)
            .flat_map(move |pace| self.near((from + direction * Self::REACH * pace as f32).xz()))
    }
}
