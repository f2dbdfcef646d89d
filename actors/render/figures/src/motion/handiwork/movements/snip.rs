//! The blades are pushed over the point with the elbows out, and the shoulders squeeze them shut.

use glam::{Vec3, vec3};

use super::slope;
use crate::mix::{Mix, ramp};
use crate::motion::handiwork::Act;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::load::Load;
use crate::motion::handiwork::scene::Scene;
use crate::motion::handiwork::stoop::{Reach, Stoop};
use crate::posture::SIDES;

/// Metres by which they are drawn back between cuts.
const CLEAR: f32 = 0.13;

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job, tool: &Load) {
    let (approach, after) = (job.time.approach, job.time.after);
    let there = ramp(0.0, 0.7, approach) * ramp(1.0, 0.25, after);
    let shut = ramp(0.65, 1.0, approach) * ramp(0.7, 0.1, after);
    let length = tool.point.y - tool.grips[0].y;
    let turn = job.aimed(job.bearing(), slope(job.point.y.mix(1.1, 0.5), job.point, length), 0.0);
    let placement = Load::placed(turn, tool.point + Vec3::Y * CLEAR * (1.0 - there), job.point);
    for (index, side) in SIDES.into_iter().enumerate() {
        let grip = tool.grips[usize::from(index != job.own())];
        let shut_at = grip.with_x(side * grip.x.abs());
        let on = model::jaw(tool.point, side, job.gape).transform_point3(shut_at);
        act.hands[index] = tool.fist(placement, on).flared(42.0.mix(26.0, shut));
    }

    let hands = Load::placed(turn, tool.point, job.point).to_world(tool.grips[0].with_x(0.0));
    let mut stoop = Stoop::towards(scene, hands, Reach::SQUATTING, job.other());
    stoop = stoop.astride(job.other(), 0.1, 0.2).clear_of(hands.z + 0.08);
    stoop.hips += vec3(0.0, -0.015 * shut, 0.04 * (there - 1.0));
    stoop.chest.y += 5.0 * shut;
    stoop.shrug = 0.02 * shut;
    stoop.strain = 0.7 * shut;
    act.stoop = stoop.looking_at(job.point, 1.0);
}
