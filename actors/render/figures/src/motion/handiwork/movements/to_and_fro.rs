//! One hand draws a brush up and down over the point, or pushes a saw through it.

use content::Movement;
use glam::Vec3;

use crate::mix::wave;
use crate::motion::handiwork::Act;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::load::Load;
use crate::motion::handiwork::scene::Scene;
use crate::motion::handiwork::stoop::{Reach, Stoop};

/// Metres to either side of the middle of a stroke.
const SWEEP: f32 = 0.16;

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job, tool: &Load) {
    let stroke = wave((job.time.seconds / job.time.lasts).min(1.0));
    let placed = |stroke: f32| match job.movement {
        Movement::Brush => {
            let turn = job.aimed(job.bearing() - 15.0, 20.0 + 22.0 * stroke, 0.0);
            Load::placed(turn, tool.point, job.point + Vec3::Y * SWEEP * stroke)
        }
        _ => {
            let turn = job.aimed(job.bearing() - 10.0, -22.0, 0.0);
            Load::placed(turn, tool.point - Vec3::Y * SWEEP * stroke, job.point)
        }
    };
    let middle = placed(0.0).to_world(tool.grip);
    act.hands[job.own()] = tool.fist(placed(stroke), tool.grip).flared(30.0);
    act.lean_on_knee(scene, job, middle, 1.0);

    let mut stoop = Stoop::towards(scene, middle, Reach::SQUATTING, job.other());
    stoop.chest += job.sided(-6.0 * stroke, 2.0 * stroke, 0.0);
    act.stoop = stoop.looking_at(job.point, 1.0);
}
