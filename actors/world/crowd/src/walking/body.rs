//! Every tick: changing speed evenly, and keeping out of other bodies and obstacles.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use wide::f32x4;

use super::BEAT_SECONDS;
use super::lanes::{Vectors, positive};
use super::neighbours::{ASLEEP, DRIVEN, Four, NOWHERE};
use crate::STEP_SECONDS;
use crate::ways::Ways;

/// In m/s².
const MAX_ACCELERATION: f32 = 4.0;
/// The m/s at which somebody who has had no errand yet can be moved.
const IDLE_SPEED: f32 = 1.2;
/// Below this many m/s, a body that wants to stand does.
const STILL: f32 = 0.01;
/// Metres between two bodies at which they begin to push each other.
pub const CUSHION: f32 = 0.04;
/// The share of an overlap that each of the two undoes in a tick. Much more, and crowds tremble.
const STIFFNESS: f32 = 0.25;
/// Overlap beyond this many metres counts for this share more.
const SOFT_DEPTH: f32 = 0.06;
const HARDENING: f32 = 0.5;
/// Metres of overlap that wake a sleeping body.
pub const NUDGE: f32 = 0.02;
/// Metres by which two may come closer during a beat than their velocities tell.
const LEEWAY: f32 = 0.15;
/// Seconds before it is touched that a sleeping body is woken.
const WARNING: f32 = 0.8;
/// Metres within which a driven body, which may sprint, is noticed.
pub const DRIVEN_REACH: f32 = 2.0;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motion {
    /// Cannot reach an obstacle during this beat.
    Free,
    NearObstacle,
    /// Stands, and costs nothing until somebody comes close.
    Asleep,
    Driven,
    Gone,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Body {
    pub at: Vec2,
    pub velocity: Vec2,
    /// What each tick of this beat adds to the velocity.
    change: Vec2,
    pub top_speed: f32,
    pub motion: Motion,
    /// The beats for which it neither pushes nor is pushed.
    #[serde(default)]
    pub squeezing: u8,
    /// The sum of this tick's overlaps; zero between ticks.
    #[serde(skip)]
    overlap: Vec2,
}

/// The slots of two who may touch. The first foresaw it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Contact(pub u32, pub u32);

impl Body {
    pub fn new(at: Vec2) -> Self {
        let (still, motion) = (Vec2::ZERO, Motion::NearObstacle);
        Self {
            at,
            velocity: still,
            change: still,
            top_speed: IDLE_SPEED,
            motion,
            squeezing: 0,
            overlap: still,
        }
    }

    pub fn gone() -> Self {
        Self { motion: Motion::Gone, ..Self::new(NOWHERE) }
    }

    /// Where it would come to rest, if it wanted to now.
    pub fn resting_place(&self) -> Vec2 {
        self.at + self.velocity * (BEAT_SECONDS / 2.0)
    }

    pub fn is_still(&self) -> bool {
        self.velocity.length_squared() < STILL * STILL
    }

    pub fn fall_asleep(&mut self) {
        (self.velocity, self.change, self.motion) = (Vec2::ZERO, Vec2::ZERO, Motion::Asleep);
    }

    pub fn drive(&mut self, at: Vec2, velocity: Vec2) {
        (self.at, self.velocity) = (at, velocity);
        (self.change, self.motion) = (Vec2::ZERO, Motion::Driven);
    }

    pub fn wake(&mut self) {
        if self.motion == Motion::Asleep {
            self.motion = Motion::NearObstacle;
        }
    }

    /// Sets the course for a beat, given the metres from its centre to the nearest obstacle.
    pub fn want(&mut self, velocity: Vec2, clearance: f32, radius: f32) {
        // Rounding would leave a residue for ever.
        if self.is_still() {
            self.velocity = Vec2::ZERO;
        }
        // No stride is longer than a body's radius, or it could cross a thin wall.
        self.top_speed = self.top_speed.min(0.9 * radius / STEP_SECONDS);
        let is_free = clearance > radius + self.top_speed * BEAT_SECONDS;
        self.motion = if is_free { Motion::Free } else { Motion::NearObstacle };
        let change = (velocity - self.velocity) * (STEP_SECONDS / BEAT_SECONDS);
        self.change = at_most(change, MAX_ACCELERATION * STEP_SECONDS);
    }

    /// Lists whom it may touch during the beat. Of two who are awake, the lower slot lists the pair;
    /// a driven body lists all of its own.
    #[inline]
    pub fn foresee_contacts<'a>(
        &self,
        slot: u32,
        near: impl Iterator<Item = &'a Four>,
        radius: f32,
        contacts: &mut Vec<Contact>,
    ) {
        let (at, velocity) = (Vectors::splat(self.at), Vectors::splat(self.velocity));
        for four in near {
            let (offset, is_asleep) = (four.at - at, four.rank.simd_eq(ASLEEP));
            let distance = offset.length();
            let closing = positive((velocity - four.velocity).dot(offset)) / distance;
            let seconds = is_asleep.select(f32x4::from(WARNING), f32x4::from(BEAT_SECONDS));
            let may_touch = (distance - closing * seconds).simd_lt(2.0 * radius + CUSHION + LEEWAY);
            let is_ours = match self.motion {
                Motion::Driven => four.slot.simd_ne(slot as f32),
                _ => is_asleep | (four.slot.simd_gt(slot as f32) & four.rank.simd_ne(DRIVEN)),
            };
            let mut lanes = (may_touch & is_ours).to_bitmask();
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize % 4;
                contacts.push(Contact(slot, four.slot.as_array()[lane] as u32));
                lanes &= lanes - 1;
            }
        }
    }

    #[inline]
    pub fn take_step(&mut self, ways: &Ways) {
        let overlap = std::mem::take(&mut self.overlap);
        match self.motion {
            Motion::Free | Motion::NearObstacle => {}
            Motion::Asleep if overlap.length_squared() > NUDGE * NUDGE => self.wake(),
            Motion::Asleep | Motion::Driven | Motion::Gone => return,
        }
        self.velocity += self.change;
        // A push moves the body but not its velocity, so nothing bounces.
        let stride = self.velocity * STEP_SECONDS + overlap * STIFFNESS;
        let stride = at_most(stride, self.top_speed * STEP_SECONDS);
        self.at = match self.motion {
            Motion::Free => self.at + stride,
            _ => ways.obstacles.slide(self.at, stride, ways.radius),
        };
    }
}

impl Contact {
    #[inline]
    pub fn press(self, bodies: &mut [Body], radius: f32) {
        if let Ok([one, other]) = bodies.get_disjoint_mut([self.0 as usize, self.1 as usize]) {
            // A driven body may not yield, so the other undoes its share too.
            let shares = if one.motion == Motion::Driven { 2.0 } else { 1.0 };
            let overlap = self.overlap(one, other, radius) * shares;
            one.overlap += overlap;
            other.overlap -= overlap;
        }
    }

    /// Metres by which the first is pushed in a tick.
    pub fn shove(self, bodies: &[Body], radius: f32) -> Option<Vec2> {
        let (one, other) = (bodies.get(self.0 as usize)?, bodies.get(self.1 as usize)?);
        Some(self.overlap(one, other, radius) * STIFFNESS)
    }

    /// Points away from the other, by how far they overlap.
    fn overlap(self, one: &Body, other: &Body, radius: f32) -> Vec2 {
        let mut away = one.at - other.at;
        if away.length_squared() < 1e-8 {
            // Each pair on the very same spot parts another way.
            away = Vec2::from_angle((self.0 + 2 * self.1) as f32) * 1e-4;
        }
        let distance = away.length();
        let touches = one.squeezing | other.squeezing == 0;
        let depth = (2.0 * radius + CUSHION - distance) * f32::from(touches);
        away * ((depth.max(0.0) + HARDENING * (depth - SOFT_DEPTH).max(0.0)) / distance)
    }
}

/// Has no branch, unlike glam's `clamp_length_max`.
fn at_most(vector: Vec2, length: f32) -> Vec2 {
    let found = vector.length();
    vector * (length / if found > length { found } else { length })
}
