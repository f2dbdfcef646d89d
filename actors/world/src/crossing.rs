//! A straight line over whatever lies on it.

use glam::{Vec2, Vec3Swizzles};
use model::{Gait, Tick, Travel};
use serde::{Deserialize, Serialize};
use space::Motion;

use crate::route::Route;

/// The metres ahead at which somebody who has had to leave the line aims to meet it.
const REJOINING: f32 = 2.0;
/// In metres: the room that is left behind somebody, and half the width of the line.
const ROOM: f32 = 2.2;
const LINE: f32 = 0.8;
/// The share of the rest of the gap that is closed each second.
const CLOSING: f32 = 0.7;
/// Only those are waited for who go the same way, by this cosine, and are so many metres ahead. So
/// no two wait for each other.
const SAME_WAY: f32 = 0.9;
const AHEAD: f32 = 0.3;
/// Whoever is in a feat of more seconds counts as standing still.
const SLOW_FEAT: f32 = 1.8;

#[derive(Clone, Serialize, Deserialize)]
pub struct Crossing {
    ends: [Vec2; 2],
    route: Route,
    pub gait: Gait,
    /// They are shut in, so no way leads round.
    #[serde(default)]
    pub is_an_escape: bool,
}

impl Crossing {
    pub fn new(from: Vec2, to: Vec2, gait: Gait) -> Self {
        Self { ends: [from, to], route: Route::new(vec![to]), gait, is_an_escape: false }
    }

    /// Whether they have tried long enough to get out on foot, and had better jump.
    pub fn takes_a_jump(&self, now: Tick) -> bool {
        /// Without getting on.
        const SECONDS: f32 = 3.0;
        self.is_an_escape && self.route.got_on().is_some_and(|it| now.seconds_since(it) > SECONDS)
    }

    fn way(&self) -> Vec2 {
        (self.ends[1] - self.ends[0]).normalize_or_zero()
    }

    pub fn metres_left(&self, at: Vec2) -> f32 {
        self.ends[1].distance(at)
    }

    /// Like [`Route::lead`], but back onto the line.
    pub fn lead(&mut self, at: Vec2, now: Tick) -> Result<Vec2, Travel> {
        let (to, way, haste) = (self.ends[1], self.way(), self.route.lead(at, now)?.length());
        let aim = to - way * ((to - at).dot(way) - REJOINING).max(0.0);
        Ok((aim - at).normalize_or_zero() * haste)
    }

    /// The m/s at which another may follow the `leader` on this line, so that each climbs in their
    /// turn. None if they are not behind them.
    pub fn speed_behind(&self, leader: &Motion, at: Vec2, way: Vec2) -> Option<f32> {
        let offset = leader.feet.xz() - at;
        let leads = self.way().dot(way) > SAME_WAY && self.way().dot(offset) > AHEAD;
        let is_held_up = leader.feat.is_some_and(|feat| feat.seconds() > SLOW_FEAT);
        let pace = if is_held_up { 0.0 } else { way.dot(leader.velocity.xz()) };
        let speed = (pace + CLOSING * (way.dot(offset) - ROOM)).max(0.0);
        (leads && way.perp_dot(offset).abs() < LINE).then_some(speed)
    }
}
