//! A hand goes down into the pocket at its hip, and comes out again.

use glam::Vec3;

use crate::mix::{Mix, arch};
use crate::motion::handiwork::Act;
use crate::motion::handiwork::grasp::Grasp;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::load::Load;
use crate::motion::handiwork::scene::Scene;

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job) {
    let inside = job.time.there_and_back();
    let width = scene.build.hips();
    let over = job.sided(0.03, 0.13, 0.03) * arch(inside);
    let at = scene.hips.point(job.sided(width - 0.045, -0.04, 0.045) + over);
    let grasp = match &job.tool {
        Some(tool) => {
            let placement = Load::placed(job.aimed(-20.0, -15.0, 0.0), tool.grip, at);
            tool.fist(placement, tool.grip)
        }
        None => {
            Grasp { turn: job.aimed(-20.0, -15.0, 0.0), ..Grasp::open(at, Vec3::X * -job.side()) }
        }
    };
    act.hands[job.own()] = act.hands[job.own()].mix(grasp.flared(42.0), inside);
    act.stoop.chest += job.sided(6.0, 3.0, 0.0) * inside;
    act.stoop.head += job.sided(14.0, 16.0, 0.0) * inside;
}
