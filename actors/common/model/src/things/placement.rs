//! Where an item's middle is and how it is turned, and what follows for its box.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Mat3, Quat, Vec3};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    pub at: Vec3,
    pub turn: Quat,
}

impl Placement {
    /// Upright, facing along a yaw.
    pub fn standing(at: Vec3, yaw: f32) -> Self {
        Self { at, turn: Quat::from_rotation_y(yaw) }
    }

    /// With its long axis along a yaw, and its front down.
    pub fn lying(at: Vec3, yaw: f32) -> Self {
        Self { at, turn: Quat::from_rotation_y(yaw) * Quat::from_rotation_x(FRAC_PI_2) }
    }

    /// One that lies, rolled onto its side if a box of this size would else be on edge.
    pub fn flat(self, size: Vec3) -> Self {
        let roll = if size.x < 0.5 * size.z { FRAC_PI_2 } else { 0.0 };
        Self { turn: self.turn * Quat::from_rotation_y(roll), ..self }
    }

    pub fn to_world(self, local: Vec3) -> Vec3 {
        self.at + self.turn * local
    }

    pub fn to_local(self, point: Vec3) -> Vec3 {
        self.turn.inverse() * (point - self.at)
    }

    /// Where something is that is placed so in this one's frame.
    pub fn then(self, local: Self) -> Self {
        Self { at: self.to_world(local.at), turn: (self.turn * local.turn).normalize() }
    }

    pub fn lerp(self, to: Self, share: f32) -> Self {
        Self { at: self.at.lerp(to.at, share), turn: self.turn.slerp(to.turn, share) }
    }

    pub fn affine(self) -> Affine3A {
        Affine3A::from_rotation_translation(self.turn, self.at)
    }

    /// How far a box of this size reaches from the middle along each of the world's axes.
    pub fn reach(self, size: Vec3) -> Vec3 {
        Mat3::from_quat(self.turn).abs() * size / 2.0
    }

    /// The point of such a box that is nearest to another.
    pub fn nearest(self, size: Vec3, point: Vec3) -> Vec3 {
        self.to_world(self.to_local(point).clamp(size / -2.0, size / 2.0))
    }

    /// Raised or lowered until such a box stands on a height.
    pub fn upon(self, height: f32, size: Vec3) -> Self {
        Self { at: self.at.with_y(height + self.reach(size).y), ..self }
    }
}
