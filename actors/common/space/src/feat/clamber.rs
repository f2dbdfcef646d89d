//! Getting over, onto and off things.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clamber {
    pub from: Vec3,
    pub to: Vec3,
    pub ahead: Vec2,
    seconds: f32,
}

impl Clamber {
    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    pub fn feet(&self, elapsed: f32) -> Vec3 {
        self.from.lerp(self.to, (elapsed / self.seconds).min(1.0))
    }
}
