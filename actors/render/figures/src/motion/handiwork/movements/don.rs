//! A hand goes up to the crown, and the head ducks under it.

use glam::{Quat, Vec3};

use crate::mix::{Mix, arch};
use crate::motion::handiwork::Act;
use crate::motion::handiwork::grasp::Grasp;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::load::Load;
use crate::motion::handiwork::scene::Scene;

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job) {
    let raised = job.time.there_and_back();
    let round_the_face = job.sided(0.05, 0.0, 0.14) * arch(raised);
    let at = scene.lips() + job.sided(0.05, 0.17, 0.04) + round_the_face;
    let grasp = match &job.tool {
        Some(tool) => tool.fist(Load::placed(Quat::IDENTITY, tool.grip, at), tool.grip),
        None => Grasp::open(at, Vec3::new(0.0, -0.6, -0.8)),
    };
    act.hands[job.own()] = act.hands[job.own()].mix(grasp.flared(50.0), raised);
    act.stoop.head.y += 14.0 * raised;
}
