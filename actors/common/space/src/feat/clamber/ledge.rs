//! Finds the next edge on a body's way, and says where there is room round it.

use content::Climb;
use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::Space;
use crate::solid::{Role, Solid};
use crate::stride::{BODY_HEIGHT, ELBOW_ROOM, STEP_HEIGHT};

/// Metres between two soundings: less than the thinnest fence.
pub const SOUNDING: f32 = 0.08;
/// A rise of fewer metres is no edge.
pub const LEVEL: f32 = 0.09;
/// The metres beyond which the depth of a top makes no difference.
const DEEP: f32 = 3.2;
/// No gap of fewer metres lies between two units of a row.
const SEAM: f32 = 0.005;

#[derive(Clone, Copy)]
pub struct Ledge {
    /// On the edge, at the height of the top.
    pub edge: Vec3,
    /// The way in which it is crossed.
    pub ahead: Vec2,
    /// In metres, and negative for a drop.
    pub rise: f32,
    /// What it is the edge of.
    pub solid: Solid,
}

impl Ledge {
    /// The point so many metres beyond the edge, and to the side.
    pub fn at(&self, beyond: f32, aside: f32) -> Vec2 {
        self.edge.xz() + beyond * self.ahead + aside * self.ahead.perp()
    }

    /// The metres that are left to it from a point.
    pub fn gap(&self, at: Vec2) -> f32 {
        (self.edge.xz() - at).dot(self.ahead)
    }

    /// The heights of the floor before the edge and after it.
    pub fn levels(&self) -> [f32; 2] {
        [self.edge.y - self.rise.max(0.0), self.edge.y + self.rise.min(0.0)]
    }

    /// The way that crosses it at right angles.
    pub fn square(&self) -> Vec2 {
        let outside = self.at(-0.01 * self.rise.signum(), 0.0);
        -self.rise.signum() * self.solid.outwards(outside)
    }

    /// Moved along the edge by some metres, and crossed at right angles.
    pub fn squared(&self, aside: f32) -> Self {
        let moved = self.edge.xz() + aside * self.square().perp();
        let on_edge = moved - self.solid.outwards(moved) * self.solid.distance(moved);
        let ledge = Self { edge: on_edge.extend(self.edge.y).xzy(), ahead: self.square(), ..*self };
        Self { ahead: ledge.square(), ..ledge }
    }
}

impl Space {
    /// The first edge within `reach` metres, but for the steps that anybody walks.
    pub(super) fn ledge(&self, feet: Vec3, ahead: Vec2, reach: f32) -> Option<Ledge> {
        let at = |metres: f32| feet.xz() + metres * ahead;
        let (mut level, mut bearer) = self.sounding(feet.xz(), feet.y);
        // A body may stand a little beyond what bears it.
        ((level - feet.y).abs() < LEVEL).then_some(())?;
        for metres in (1..=(reach / SOUNDING) as u32).map(|count| count as f32 * SOUNDING) {
            let (height, solid) = self.sounding(at(metres), level);
            let (rise, upper) = (height - level, if height > level { solid } else { bearer });
            let is_stair = |it: &Solid| it.role == Role::Floor && rise.abs() <= STEP_HEIGHT;
            if let Some(solid) = upper.filter(|it| rise.abs() > LEVEL && !is_stair(it)) {
                let is_beyond = |metres: f32| (solid.distance(at(metres)) < SEAM) == (rise > 0.0);
                let edge = at(first_of(metres - SOUNDING, metres, is_beyond));
                return Some(Ledge {
                    edge: edge.extend(solid.top).xzy(),
                    ahead,
                    rise,
                    solid: *solid,
                });
            }
            (level, bearer) = (height, solid);
        }
        None
    }

    /// The highest thing at a point, bar what a body at some `level` passes under, and its height.
    pub(crate) fn sounding(&self, at: Vec2, level: f32) -> (f32, Option<&Solid>) {
        let met = |it: &&Solid| it.distance(at) < SEAM && it.bottom_at(at) < level + BODY_HEIGHT;
        let ground = (self.ground.height(at), None);
        self.solids.near(at).filter(met).fold(ground, |highest, solid| {
            Some((solid.top_at(at), Some(solid))).filter(|it| it.0 > highest.0).unwrap_or(highest)
        })
    }

    /// The height of the floor at a point, if it is within some metres of a `level` and bears a body.
    pub(super) fn footing(&self, at: Vec2, level: f32, within: f32) -> Option<Vec3> {
        let (height, solid) = self.sounding(at, level);
        let bears = solid.is_none_or(|solid| solid.climb != Climb::Never);
        (bears && (height - level).abs() <= within).then(|| at.extend(height).xzy())
    }

    /// The metres for which the floor beyond an edge keeps its height.
    pub(super) fn depth(&self, ledge: &Ledge) -> f32 {
        let level = ledge.levels()[1];
        let ends = |metres: f32| self.footing(ledge.at(metres, 0.0), level, LEVEL).is_none();
        let mut soundings = (1..=(DEEP / SOUNDING) as u32).map(|count| count as f32 * SOUNDING);
        soundings.find(|it| ends(*it)).map_or(DEEP, |it| first_of(it - SOUNDING, it, ends))
    }

    /// Whether nothing within `room` metres of a body's middle reaches further up than `low`.
    pub(crate) fn has_room(&self, feet: Vec3, room: f32, low: f32) -> bool {
        let in_the_way = |solid: &Solid| {
            solid.bottom < feet.y + BODY_HEIGHT
                && solid.top_at(feet.xz()) > feet.y + low
                && solid.bottom_at(feet.xz()) < feet.y + BODY_HEIGHT
                && solid.distance(feet.xz()) < room
        };
        self.ground.confine(feet.xz(), 1.0) == feet.xz()
            && !self.solids.near(feet.xz()).any(in_the_way)
    }

    /// The same all along a line.
    pub(super) fn has_way(&self, from: Vec3, to: Vec3, room: f32, low: f32) -> bool {
        let count = (from.distance(to) / (2.0 * SOUNDING)).ceil().max(1.0);
        (0..=count as u32).all(|it| self.has_room(from.lerp(to, it as f32 / count), room, low))
    }

    /// Whether nothing would push a body away that is left here.
    pub(super) fn may_end_at(&self, feet: Vec3) -> bool {
        self.has_room(feet, ELBOW_ROOM, STEP_HEIGHT)
    }
}

/// Where something begins to hold, between a number of which it does not and one of which it does.
fn first_of(mut before: f32, mut beyond: f32, holds: impl Fn(f32) -> bool) -> f32 {
    for _ in 0..6 {
        let middle = before.midpoint(beyond);
        *(if holds(middle) { &mut beyond } else { &mut before }) = middle;
    }
    beyond
}
