//! Standing: making way for those who pass, drifting back, and falling asleep when left alone.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use wide::f32x4;

use super::beats;
use super::body::{Body, CUSHION, NUDGE};
use super::lanes::{Vectors, positive};
use super::neighbours::{Close, Four, Neighbours};
use super::steering::{ELBOW_ROOM, headway};
use crate::ways::Ways;

/// Metres within which somebody who stands notices a passer-by.
pub const NOTICE: f32 = 1.2;
/// Metres between bodies that they leave them.
const BERTH: f32 = 0.08;
/// Metres between bodies within which they wait for them to be gone.
const WAKE: f32 = 0.3;
/// The m/s of a step aside or back.
const SHUFFLE: f32 = 0.6;
/// Seconds in which they mean to finish such a step.
const SHUFFLE_SECONDS: f32 = 0.4;
/// Metres from their spot at which they are content.
const NEAR_ENOUGH: f32 = 0.1;
/// Metres from it at which they give it up.
const CARRIED_OFF: f32 = 3.0;
/// How long they try to get back to it.
const PATIENCE: u16 = beats(6.0);
/// Metres of overlap that they fall asleep with. Two such together must not wake them again.
const SNUG: f32 = 0.4 * NUDGE;
/// Below this many m/s, they do not bother.
const LEAST_SPEED: f32 = 0.1;

#[derive(Clone, Serialize, Deserialize)]
pub struct Stand {
    spot: Vec2,
    /// Whether they stand here for want of a way.
    pub is_stuck: bool,
    /// The beats that they have spent on getting back.
    returning: u16,
    /// On the ground, where they make way for nobody and budge only if they are pressed.
    #[serde(default)]
    pub is_down: bool,
}

/// What goes on round somebody who stands.
struct Bustle {
    /// The metres that would take them out of everybody's way.
    aside: Vec2,
    is_passed: bool,
    is_pressed: bool,
}

impl Stand {
    pub fn at(spot: Vec2) -> Self {
        Self { spot, is_stuck: false, returning: 0, is_down: false }
    }

    pub fn down_at(spot: Vec2) -> Self {
        Self { is_down: true, ..Self::at(spot) }
    }

    pub fn stuck_at(spot: Vec2) -> Self {
        Self { is_stuck: true, ..Self::at(spot) }
    }

    pub fn hold(&mut self, body: &mut Body, close: &Close, neighbours: &Neighbours, ways: &Ways) {
        let (near, width) = (neighbours.fours(close), 2.0 * ways.radius);
        let bustle = Bustle::around(body.at, near.clone(), width);
        let step = match (self.is_down, bustle.is_passed) {
            (true, _) => Vec2::ZERO,
            (false, true) => bustle.aside,
            (false, false) => self.way_back(body.at),
        };
        let (direction, distance) = step.normalize_and_length();
        let mut speed = SHUFFLE.min(distance / SHUFFLE_SECONDS);
        if bustle.is_passed {
            self.returning = 0;
        } else {
            let allowed = near.map(|four| headway(four, body.at, direction, width));
            speed = allowed.fold(f32x4::from(speed), f32x4::fast_min).fast_reduce_min();
        }
        let wanted = if speed < LEAST_SPEED { Vec2::ZERO } else { direction * speed };
        body.want(wanted, ways.obstacles.around(body.at, 0.0).clearance, ways.radius);
        let is_calm = !bustle.is_passed && !bustle.is_pressed && distance == 0.0;
        if is_calm && body.is_still() {
            body.at = ways.obstacles.slide(body.at, Vec2::ZERO, ways.radius);
            body.fall_asleep();
        }
    }

    /// Whoever cannot get back makes do with where they are.
    fn way_back(&mut self, at: Vec2) -> Vec2 {
        let distance = self.spot.distance(at);
        if distance > CARRIED_OFF || self.returning > PATIENCE {
            self.spot = at;
        } else if distance > NEAR_ENOUGH {
            self.returning += 1;
            return self.spot - at;
        }
        self.returning = 0;
        Vec2::ZERO
    }
}

impl Bustle {
    fn around<'a>(at: Vec2, near: impl Iterator<Item = &'a Four>, width: f32) -> Self {
        let (mut aside, mut passing, mut pressing) = (Vectors::default(), f32x4::ZERO, f32x4::ZERO);
        for four in near {
            let offset = Vectors::splat(at) - four.at;
            let squared = offset.dot(offset);
            let (ahead, on_left) = (four.heading.dot(offset), four.heading.perp_dot(offset));
            let is_under_way = four.heading.dot(four.heading).simd_gt(0.0)
                & (ahead + ELBOW_ROOM).simd_lt(four.rank);
            let is_coming = is_under_way & ahead.simd_gt(0.0) & ahead.simd_lt(NOTICE);
            let depth = positive(width + BERTH - on_left.abs()) & is_coming;
            let left = Vectors { x: -four.heading.y, y: four.heading.x };
            aside = aside + left * depth.copysign(on_left);
            passing |=
                depth.simd_gt(0.0) | (is_under_way & squared.simd_lt((width + WAKE).powi(2)));
            let touching = width + CUSHION - SNUG;
            pressing |= squared.simd_lt(touching * touching) & squared.simd_gt(0.0);
        }
        Self { aside: aside.sum(), is_passed: passing.any(), is_pressed: pressing.any() }
    }
}
