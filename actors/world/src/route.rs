//! A line of waypoints for a body that goes by its own legs.

use glam::Vec2;
use model::{Tick, Travel};
use serde::{Deserialize, Serialize};

/// Metres from a waypoint at which it counts as reached.
const WAYPOINT_REACH: f32 = 0.3;
/// Seconds without getting nearer to it after which the way is given up.
const PATIENCE: f32 = 25.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Route {
    /// The next one is the last.
    waypoints: Vec<Vec2>,
    /// The least distance to the next one so far, and when that was.
    nearest: Option<(f32, Tick)>,
    /// How often they have stepped aside to get free.
    #[serde(default)]
    pub asides: u8,
}

impl Route {
    pub fn new(mut waypoints: Vec<Vec2>) -> Self {
        waypoints.reverse();
        Self { waypoints, nearest: None, asides: 0 }
    }

    pub fn goal(&self) -> Option<Vec2> {
        self.waypoints.first().copied()
    }

    /// When the walker last got on. None before their first step.
    pub fn got_on(&self) -> Option<Tick> {
        self.nearest.map(|(_, since)| since)
    }

    /// Another way from here. The time for which they have not got on keeps running.
    pub fn divert(&mut self, at: Vec2, waypoints: Vec<Vec2>) {
        let ahead = waypoints.into_iter().skip_while(|it| it.distance(at) < WAYPOINT_REACH);
        self.waypoints = Self::new(ahead.collect()).waypoints;
        self.nearest = self.waypoints.last().map(|it| it.distance(at)).zip(self.got_on());
    }

    /// The direction to go in, or how the walk has ended.
    pub fn lead(&mut self, at: Vec2, now: Tick) -> Result<Vec2, Travel> {
        while self.waypoints.pop_if(|next| next.distance(at) < WAYPOINT_REACH).is_some() {
            self.nearest = None;
        }
        let (direction, distance) =
            (*self.waypoints.last().ok_or(Travel::Still)? - at).normalize_and_length();
        match self.nearest {
            Some((nearest, since)) if distance > nearest - WAYPOINT_REACH => {
                (now.seconds_since(since) < PATIENCE).then_some(()).ok_or(Travel::Stuck)?;
            }
            _ => self.nearest = Some((distance, now)),
        }
        // Slowing near a waypoint keeps a jogger from circling it.
        Ok(direction * distance.clamp(0.3, 1.0))
    }
}
