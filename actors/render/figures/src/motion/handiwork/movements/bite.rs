//! The food comes to an open mouth, is tugged away, and waits before the chin while they chew.

use glam::Vec3;

use super::drink::at_the_lips;
use crate::mix::{ramp, wave};
use crate::motion::handiwork::Act;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::load::Load;
use crate::motion::handiwork::scene::Scene;

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job, tool: &Load) {
    let (approach, after) = (job.time.approach, job.time.after);
    let near = ramp(0.3, 0.9, approach) * ramp(0.45, 0.05, after);
    at_the_lips(act, scene, job, tool, 30.0 + 35.0 * near, 0.13 * (1.0 - near) - 0.008);
    let chewing = 0.1 * (1.0 - wave(3.0 * after));
    act.stoop.gape = 0.6 * ramp(0.4, 0.8, approach) * ramp(1.0, 0.88, approach) + chewing;
    let sight = scene.shoulders() + Vec3::new(0.0, 0.1 - 0.12 * near, 1.0);
    act.stoop = act.stoop.looking_at(sight, 0.8);
    act.stoop.chest.y += 3.0 * near;
}
