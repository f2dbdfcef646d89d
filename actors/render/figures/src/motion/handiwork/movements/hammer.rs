//! One hand beats on the point, with a tool or with its heel.

use glam::Vec3;

use crate::mix::ramp;
use crate::motion::handiwork::Act;
use crate::motion::handiwork::grasp::Grasp;
use crate::motion::handiwork::job::{Blow, Job};
use crate::motion::handiwork::load::Load;
use crate::motion::handiwork::scene::Scene;
use crate::motion::handiwork::stoop::{Reach, Stoop};

/// How far it is raised between blows.
const READY: f32 = 0.3;

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job) {
    let Blow { body, hands: back, head } = job.time.drawn_back(READY);
    let raised = job.sided(0.12 * back, 0.38 * back, 0.05 * back);
    let (struck, grasp) = match &job.tool {
        Some(tool) if tool.hand.is_some() => {
            let turn = |back: f32| job.aimed(job.bearing() - 25.0, 75.0 * back - 5.0, 0.0);
            // A tool that has no face of its own strikes with its front.
            let face = tool.point.with_z(tool.point.z.max(tool.size.z / 2.0));
            let face = face.lerp(face.with_y(0.0), ramp(0.2, 0.12, tool.size.y));
            let struck = Load::placed(turn(0.0), face, job.point).to_world(tool.grip);
            (struck, tool.fist(Load::placed(turn(head), tool.grip, struck + raised), tool.grip))
        }
        Some(_) => (job.point, act.hands[job.own()]),
        None => (job.point, Grasp::open(job.point + raised, Vec3::NEG_Y).curled(0.45)),
    };
    act.hands[job.own()] = grasp.flared(35.0);
    act.lean_on_knee(scene, job, struck, 1.0);

    let mut stoop = Stoop::towards(scene, struck, Reach::SQUATTING, job.other());
    stoop.chest += job.sided(8.0 * body, -7.0 * body, 0.0);
    stoop.strain = 0.5 * (1.0 - body);
    act.stoop = stoop.looking_at(job.point, 1.0);
}
