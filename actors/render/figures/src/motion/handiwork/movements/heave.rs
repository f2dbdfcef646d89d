//! Both fists round a rope, one foot dug in ahead, and the whole body hanging back by the job's power.

use glam::{Quat, Vec3, vec3};
use model::Placement;

use crate::mix::{gently, wave};
use crate::motion::handiwork::Act;
use crate::motion::handiwork::grasp::Grasp;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::scene::Scene;
use crate::motion::handiwork::stoop::Stoop;
use crate::posture::{LEFT, RIGHT};

/// The way that the rope runs on, for somebody who stands at its left and faces their hands.
const ONWARDS: Vec3 = vec3(0.41, 0.0, 0.91);
/// Metres from the point back to each hand, at ease, and more at full strain.
const HANDS: [f32; 2] = [0.1, 0.3];
const SLIPPING: f32 = 0.26;
const GIRTH: f32 = 0.014;

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job) {
    let heaving = 0.14 * wave(0.55 * job.time.seconds);
    let lean = gently(job.time.approach) * (0.2 + 0.8 * job.power) * (0.9 + heaving);
    for (side, back) in [LEFT, RIGHT].into_iter().zip(HANDS) {
        let at = job.point - ONWARDS * (back + SLIPPING * lean);
        let fist = Grasp::fist(Placement { at, turn: Quat::IDENTITY }, Vec3::ZERO, ONWARDS, GIRTH);
        act.bare(scene, side, fist);
    }
    let mut stoop = Stoop { calm: 1.0, strain: lean, ..Stoop::default() }.astride(LEFT, 0.16, 0.5);
    stoop.feet[LEFT] += ONWARDS * 0.22 * lean;
    stoop.hips += Vec3::NEG_Y * 0.13 * lean - ONWARDS * 0.2 * lean;
    stoop.pelvis += vec3(0.0, -22.0 * lean, 0.0);
    stoop.chest += vec3(-8.0, 6.0 - 28.0 * lean, 0.0);
    act.stoop = stoop.looking_at(job.point + 6.0 * ONWARDS + 2.5 * Vec3::Y, 0.8);
}
