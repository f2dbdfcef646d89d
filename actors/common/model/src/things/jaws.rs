//! How far shears are open, which their picture and the hands on them must agree on.

use std::f32::consts::PI;

use content::{Movement, Task};
use glam::{Affine3A, Vec3};

use super::work::{Stage, Work};

/// The radians by which each half turns.
const WIDEST: f32 = 0.17;
/// The share of the way from the middle to the working point at which the halves are joined.
const HINGE: f32 = 0.74;

impl Work {
    /// The radians by which each half of its tool is turned, so many seconds into its stage. They
    /// open on the way to the point, and are shut at the impact.
    pub fn gape(&self, task: &Task, seconds: f32) -> f32 {
        let approach = (seconds / (task.impact * self.seconds).max(1e-3)).clamp(0.0, 1.0);
        let is_opening = task.movement == Movement::Snip && self.stage == Stage::Reaching;
        if is_opening { WIDEST * (PI * approach.powf(1.3)).sin().powi(2) } else { 0.0 }
    }
}

/// Turns the half whose handle is on the `side` of x by a gape, in a tool with this working point.
pub fn jaw(point: Vec3, side: f32, gape: f32) -> Affine3A {
    let hinge = Affine3A::from_translation(HINGE * point);
    hinge * Affine3A::from_rotation_z(side * gape) * hinge.inverse()
}
