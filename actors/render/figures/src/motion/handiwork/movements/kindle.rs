//! A fist comes up under the tip of a cigarette, the other hand shields it, and the head bows to both.

use glam::{Vec3, vec3};

use crate::mix::{Mix, ramp};
use crate::motion::handiwork::Act;
use crate::motion::handiwork::grasp::Grasp;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::scene::Scene;

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job) {
    let up = ramp(0.0, 0.55, job.time.approach) * ramp(1.0, 0.45, job.time.after);
    let tip = scene.head.at(0.035, -0.09, 0.185);
    let fist = Grasp::open(tip + job.sided(0.025, -0.085, 0.0), Vec3::X * -job.side()).curled(0.9);
    let shield =
        Grasp::open(tip + job.sided(-0.055, -0.03, 0.035), job.sided(0.8, 0.0, -0.6)).curled(0.35);
    let own = job
        .tool
        .map_or(fist, |it| it.fist(model::Placement::standing(tip - Vec3::Y * 0.08, 0.0), it.grip));
    act.hands[job.own()] = act.hands[job.own()].mix(own.flared(18.0), up);
    act.bare(scene, job.other(), Grasp { share: up, ..shield.flared(18.0) });
    act.stoop = act.stoop.looking_at(scene.shoulders() + vec3(0.0, -0.05, 0.6), up);
}
