//! The hands rub each other at the point, and now and then go over the face.

use glam::vec3;

use crate::mix::{Mix, ramp, wave};
use crate::motion::handiwork::Act;
use crate::motion::handiwork::grasp::Grasp;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::scene::Scene;
use crate::motion::handiwork::stoop::{Reach, Stoop};
use crate::posture::SIDES;

/// The seconds after which it repeats, and those of them at which the hands leave and are back.
const ROUND: f32 = 4.2;
const FACE: [f32; 2] = [1.6, 3.6];

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job) {
    let seconds = (job.time.seconds - job.time.impact).max(0.0) % ROUND;
    let raised = ramp(FACE[0], FACE[0] + 0.55, seconds) * ramp(FACE[1], FACE[1] - 0.55, seconds);
    let rub = wave(2.2 * job.time.seconds);
    for (index, side) in SIDES.into_iter().enumerate() {
        let at = job.point + vec3(0.008 * side, 0.02 + 0.008 * side * rub, 0.022 * side * rub);
        let rubbing = Grasp::open(at, vec3(-side, 0.0, 0.0)).curled(0.25);
        let cheek = scene.head.at(0.042 * side, 0.018 * rub - 0.04, 0.1);
        let splashing = Grasp::open(cheek, scene.head.axes * vec3(-0.35 * side, 0.0, -0.9));
        act.bare(scene, index, rubbing.mix(splashing.curled(0.15).flared(18.0), raised));
    }
    let reach = Reach { arms: 0.57, ..Reach::BENDING };
    let mut stoop = Stoop::towards(scene, job.point, reach, job.other()).eased(1.0 - 0.2 * raised);
    stoop.chest.y += 2.0 + 12.0 * raised;
    act.stoop = stoop.looking_at(job.point, 1.0);
}
