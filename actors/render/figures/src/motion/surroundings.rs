//! The solids round a body, and how far its parts must give way to them.
//!
//! The world keeps only a narrow cylinder clear, which elbows, hands and toes reach out of.

use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Body, direction};
use space::{BODY_RADIUS, Role, STEP_HEIGHT, Solid, Solids, Space};

use crate::mix::{Mix, ramp};
use crate::posture::BALL;

/// Metres between the floors under a heel and a ball from which the foot lies across an edge.
pub const EDGE: f32 = 0.08;
/// A thing that rises no more metres than this above the feet is stood on.
const UNDERFOOT: f32 = 0.1;
/// One that rises less than this may be a seat, and the elbows pass over it.
const LOW: f32 = 0.8;
/// What begins this many metres up is above the feet, and this many above the body.
const ABOVE_FEET: f32 = 0.3;
const OVERHEAD: f32 = 1.0;
/// No hand or foot gets further from the body, in metres.
const REACH: f32 = 1.3;
/// The metres that each keeps from a solid.
const ELBOW_ROOM: f32 = 0.36;
const KNEE_ROOM: f32 = 0.27;
const SPRAWLING_ROOM: f32 = 0.55;
const HAND_ROOM: f32 = 0.07;
const SHIN_ROOM: f32 = 0.12;
const FOOT_ROOM: f32 = 0.06;
/// A hand that was drawn in by more metres would pass the shoulder, and flip the elbow.
const FURTHEST_FLINCH: f32 = 0.16;

/// The height of what bears a sole at a point, for a body whose feet are at some `level`.
pub fn support(space: &Space, at: Vec2, level: f32) -> f32 {
    let bears = |solid: &&Solid| match solid.role {
        Role::Floor => solid.bottom < level + OVERHEAD && solid.plot.contains(at),
        Role::Thing => solid.top < level + UNDERFOOT && solid.distance(at) <= 0.0,
        Role::Roof if solid.bottom < level && solid.pitch.is_some() => {
            solid.top_at(at) < level + OVERHEAD && solid.plot.contains(at)
        }
        _ => false,
    };
    let tops = space.solids.near(at).filter(bears).map(|solid| solid.top_at(at));
    tops.fold(space.ground.height(at), f32::max)
}

/// What bears a heel and a ball, given what is under each. Across the edge of a step the foot lies at
/// the higher; on a bank, however steep, it lies along it.
pub fn bridged(space: &Space, points: [Vec2; 2], floors: Vec2) -> Vec2 {
    let (higher, top) = (floors.max_position(), floors.max_element());
    let is_edge = top - floors.min_element() > EDGE && top > space.ground.height(points[higher]);
    let is_tiled = || space.roof_under(points[higher].extend(top).xzy()).is_some();
    if is_edge && !is_tiled() { Vec2::splat(top) } else { floors }
}

pub struct Surroundings<'a> {
    pub space: &'a Space,
    /// Where the world has the body.
    pub feet: Vec3,
    facing: Vec2,
    /// Whether there is anything within reach to stand on but the ground, and to bump into.
    pub has_floors: bool,
    has_obstacles: bool,
    pub is_on_a_roof: bool,
}

impl<'a> Surroundings<'a> {
    pub fn of(body: &Body, space: &'a Space) -> Self {
        let within_reach = space.solids.near(body.at()).filter(|it| it.distance(body.at()) < REACH);
        let (has_floors, has_obstacles) = within_reach.fold((false, false), |found, solid| {
            (
                found.0 || (solid.role == Role::Floor && solid.top > body.feet.y - OVERHEAD),
                found.1 || solid.blocks_walkers(),
            )
        });
        let (feet, facing) = (body.feet, direction(body.yaw));
        let is_on_a_roof = body.on_stairs && space.roof_under(feet).is_some();
        Self { space, feet, facing, has_floors, has_obstacles, is_on_a_roof }
    }

    /// For somebody who knows their way among the things round them, as over a bench.
    pub fn disregarded(self) -> Self {
        Self { has_obstacles: false, ..self }
    }

    /// The shift that makes room for the whole body, which would like to `stray`. Whoever is not yet `seated`, from 0 to 1,
    /// stays before the seat that the world has already moved them onto. Whoever is `sprawled` on
    /// the ground needs more.
    pub fn room_for_body(&self, stray: Vec2, seated: f32, sprawled: f32) -> Vec2 {
        let start = self.feet.xz();
        let shift = |at: Vec2, solid: &Solid| {
            let (room, share) = if solid.top - self.feet.y < LOW {
                (KNEE_ROOM, 1.0 - seated)
            } else {
                (ELBOW_ROOM, self.outside(solid))
            };
            // The very middle of a bench has no nearest side.
            let outwards = solid.outwards(at + 0.01 * self.facing);
            at + outwards
                * share
                * (room.mix(SPRAWLING_ROOM, sprawled) - solid.distance(at)).max(0.0)
        };
        self.obstacles().fold(start + stray, shift) - start
    }

    /// Whether the body is on the ground itself, with nothing near that it could not step through.
    pub fn is_on_open_ground(&self) -> bool {
        let (at, is_near) = (self.feet.xz(), |it: &Solid| it.distance(self.feet.xz()) < 0.7);
        self.feet.y - self.space.ground.height(at) < 0.02
            && !self.space.solids.near(at).any(is_near)
    }

    /// What a sole would run into on its level way from one point to another.
    pub fn in_the_way(&self, from: Vec3, to: Vec2) -> Option<&Solid> {
        /// Metres by which it passes things.
        const MARGIN: f32 = 0.012;
        if !(self.has_floors || self.has_obstacles) {
            return None;
        }
        let enters = |solid: &&Solid| {
            let nearest = solid.distance(to).min(solid.distance(to.midpoint(from.xz())));
            nearest < solid.distance(from.xz()).min(MARGIN)
        };
        let is_riser = |solid: &&Solid| {
            let is_higher = solid.top + MARGIN > from.y && solid.bottom < from.y + ABOVE_FEET;
            let is_higher = solid.role == Role::Floor && is_higher;
            is_higher && !solid.plot.contains(from.xz())
        };
        let is_level = |solid: &Solid| solid.bottom < from.y + ABOVE_FEET && solid.top > from.y;
        let walls = self.obstacles().filter(|solid| is_level(solid) && self.outside(solid) > 0.5);
        let risers = self.space.solids.near(to).filter(is_riser);
        walls.chain(risers).find(enters)
    }

    pub fn room_for_hand(&self, wrist: Vec3) -> Vec2 {
        self.room_beside(wrist, HAND_ROOM).clamp_length_max(FURTHEST_FLINCH)
    }

    /// A shin can cut a corner that both its ends are clear of. Its middle goes half as far as the knee.
    pub fn room_for_knee(&self, knee: Vec3, ankle: Vec3) -> Vec2 {
        self.room_beside(knee, SHIN_ROOM) + 2.0 * self.room_beside(knee.midpoint(ankle), SHIN_ROOM)
    }

    pub fn room_for_foot(&self, heel: Vec2, toes: Vec2) -> Vec2 {
        let is_low = |solid: &Solid| f32::from(solid.bottom < self.feet.y + ABOVE_FEET);
        let for_ball = self.room_for(heel + BALL * toes, FOOT_ROOM, is_low);
        for_ball + self.room_for(heel + for_ball, FOOT_ROOM, is_low)
    }

    /// The shift that keeps a foot on the top that the body stands on, where there is a drop beside it.
    pub fn back_from_brink(&self, spot: Vec2) -> Vec2 {
        let is_stood_on = |it: &&Solid| {
            it.distance(self.feet.xz()) <= 0.0
                && (it.top_at(self.feet.xz()) - self.feet.y).abs() < EDGE
        };
        let Some(top) = self.space.solids.near(self.feet.xz()).find(is_stood_on) else {
            return Vec2::ZERO;
        };
        let outwards = top.outwards(spot);
        let beyond = support(self.space, spot + FOOT_ROOM * outwards, self.feet.y);
        let is_drop = self.feet.y - beyond > STEP_HEIGHT;
        -outwards * f32::from(is_drop) * (top.distance(spot) + FOOT_ROOM).max(0.0)
    }

    /// From the solids that are level with a point.
    fn room_beside(&self, point: Vec3, room: f32) -> Vec2 {
        let beside = |it: &Solid| ramp(-0.02, 0.04, (it.top - point.y).min(point.y - it.bottom));
        self.room_for(point.xz(), room, beside)
    }

    /// Draws a point in towards the body, so that it never gets round a corner or through a fence.
    /// `share` says how far a solid is in its way, from 0 to 1.
    fn room_for(&self, point: Vec2, room: f32, share: impl Fn(&Solid) -> f32) -> Vec2 {
        const PACES: usize = 16;
        if !self.has_obstacles {
            return Vec2::ZERO;
        }
        let (way, length) = (point - self.feet.xz()).normalize_and_length();
        let mut reached = 0.0;
        for _ in 0..PACES {
            let at = self.feet.xz() + way * reached;
            let gap = |solid: &Solid| {
                let passable = 1.0 - share(solid) * self.outside(solid);
                (solid.distance(at) - room).max(0.0) + passable * Solids::REACH
            };
            reached += self.obstacles().map(gap).fold(length, f32::min);
            if reached >= length {
                return Vec2::ZERO;
            }
        }
        way * (reached - length)
    }

    /// 0 for a solid that the world has let the body into, such as a tent, and 1 for any other.
    fn outside(&self, solid: &Solid) -> f32 {
        ramp(0.0, 0.9 * BODY_RADIUS, solid.distance(self.feet.xz()))
    }

    fn obstacles(&self) -> impl Iterator<Item = &Solid> {
        let level = self.feet.y;
        self.space.solids.near(self.feet.xz()).filter(move |solid| {
            self.has_obstacles
                && solid.blocks_walkers()
                && !solid.is_fence()
                && solid.top > level + UNDERFOOT
                && solid.bottom < level + LOW
        })
    }
}
