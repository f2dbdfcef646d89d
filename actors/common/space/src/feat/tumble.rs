//! Trips and falls, and getting up again.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tumble {
    pub from: Vec3,
    pub to: Vec3,
    pub ahead: Vec2,
    seconds: f32,
}

impl Tumble {
    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    pub fn feet(&self, elapsed: f32) -> Vec3 {
        self.from.lerp(self.to, (elapsed / self.seconds).min(1.0))
    }
}
