//! Bent double with the hands on the knees, heaving.

use glam::{Vec3, vec3};

use crate::mix::wave;
use crate::motion::handiwork::Act;
use crate::motion::handiwork::grasp::Grasp;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::scene::Scene;
use crate::motion::handiwork::stoop::Stoop;
use crate::posture::{LEFT, SIDES};

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job) {
    let heave = wave(0.9 * job.time.seconds);
    for (index, side) in SIDES.into_iter().enumerate() {
        let at = scene.knees[index] + vec3(0.0, 0.1, 0.03);
        act.bare(scene, index, Grasp::open(at, vec3(-0.2 * side, -0.5, -0.6)).flared(35.0));
    }
    let stoop = Stoop {
        calm: 1.0,
        hips: vec3(0.0, -0.12, -0.14),
        pelvis: Vec3::Y * 38.0,
        chest: Vec3::Y * (62.0 + 5.0 * heave),
        shrug: 0.015 * (1.0 + heave),
        strain: 1.0,
        gape: 0.8,
        ..Stoop::default()
    };
    act.stoop = stoop.astride(LEFT, 0.16, 0.0).looking_at(vec3(0.0, 0.0, 0.9), 1.0);
}
