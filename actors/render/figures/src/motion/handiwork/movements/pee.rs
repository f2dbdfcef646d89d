//! Told by the posture alone: astride with the hands together, or squatting with the arms on the
//! knees, and in either case gazing into the distance.

use glam::{Vec3, vec3};

use crate::mix::{ramp, wave};
use crate::motion::handiwork::Act;
use crate::motion::handiwork::grasp::Grasp;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::scene::Scene;
use crate::motion::handiwork::stoop::Stoop;
use crate::posture::{LEFT, SIDES};

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job) {
    let squats = scene.build.curves > 0.5 && (0..SIDES.len()).all(|side| scene.is_free(side));
    let stoop = if squats {
        Stoop {
            hips: vec3(0.0, -0.56, -0.19),
            pelvis: Vec3::Y * 20.0,
            chest: Vec3::Y * 36.0,
            ..Stoop::default()
        }
    } else {
        Stoop { hips: Vec3::Z * 0.03, chest: Vec3::Y * -3.0, ..Stoop::default() }
    };
    for (index, side) in SIDES.into_iter().enumerate() {
        let grasp = if squats {
            let at = scene.knees[index].with_x(0.05 * side) + vec3(0.0, 0.06, 0.14);
            Grasp::open(at, vec3(-0.7 * side, -0.5, 0.0)).flared(45.0)
        } else {
            let at = scene.hips.at(0.035 * side, -0.05, scene.build.front(-0.14) + 0.06);
            Grasp::open(at, vec3(-0.6 * side, 0.0, -0.6)).flared(40.0)
        };
        // A hand that holds a funnel takes it along.
        act.hands[index] = grasp.curled(0.5);
    }
    let settled = ramp(0.8, 2.2, job.time.seconds);
    let sight = vec3(1.2 * settled * wave(0.11 * job.time.seconds), 2.6 * settled - 0.6, 3.0);
    act.stoop = Stoop { calm: 1.0, ..stoop }.astride(LEFT, 0.18, 0.0).looking_at(sight, 1.0);
}
