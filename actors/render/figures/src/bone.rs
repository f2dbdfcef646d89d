//! The frame of a body part. A person faces +z, with +y up and +x to their left.

use glam::{EulerRot, Mat3, Vec3};

/// An origin in the world, three unit axes and a uniform scale.
#[derive(Clone, Copy, Debug)]
pub struct Bone {
    pub origin: Vec3,
    pub axes: Mat3,
    pub scale: f32,
}

impl Bone {
    pub const ORIGIN: Self = Self { origin: Vec3::ZERO, axes: Mat3::IDENTITY, scale: 1.0 };

    /// A point of this frame, in the world.
    pub fn at(&self, x: f32, y: f32, z: f32) -> Vec3 {
        self.point(Vec3::new(x, y, z))
    }

    pub fn point(&self, local: Vec3) -> Vec3 {
        self.origin + self.axes * (local * self.scale)
    }

    /// A point of the world, in this frame.
    pub fn local(&self, point: Vec3) -> Vec3 {
        self.axes.mul_transpose_vec3(point - self.origin) / self.scale
    }

    /// A frame at a place in the world, turned against this one by yaw, pitch and roll in degrees:
    /// to the left, bowing forward, and leaning to the right.
    pub fn child(&self, origin: Vec3, angles: Vec3) -> Self {
        let Vec3 { x: yaw, y: pitch, z: roll } = angles.map(f32::to_radians);
        let turn = Mat3::from_euler(EulerRot::YXZ, yaw, pitch, roll);
        Self { origin, axes: self.axes * turn, scale: self.scale }
    }

    /// As it lies in another frame.
    pub fn within(&self, frame: &Self) -> Self {
        let axes = frame.axes.transpose() * self.axes;
        Self { origin: frame.local(self.origin), axes, scale: self.scale / frame.scale }
    }

    pub fn moved_to(&self, origin: Vec3) -> Self {
        Self { origin, ..*self }
    }

    pub fn scaled(&self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..*self }
    }
}
