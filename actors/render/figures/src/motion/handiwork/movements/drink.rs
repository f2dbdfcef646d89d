//! The neck is at the lips, and the head goes back as the bottom comes up.

use glam::{Quat, Vec3};

use crate::mix::Mix;
use crate::motion::handiwork::Act;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::load::Load;
use crate::motion::handiwork::scene::Scene;

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job, tool: &Load) {
    let tipped = job.time.there_and_back();
    at_the_lips(act, scene, job, tool, 66.0.mix(88.0, tipped), 0.0);
    let sight = scene.shoulders() + Vec3::new(0.0, 0.3 + 0.5 * tipped, 1.0);
    act.stoop = act.stoop.looking_at(sight, 1.0);
    act.stoop.chest.y -= 4.0 * tipped;
    act.stoop.gape = 0.2;
}

/// Tipped back by some degrees against the head, with its point so many metres before the lips.
pub fn at_the_lips(act: &mut Act, scene: &Scene, job: &Job, tool: &Load, tipped: f32, off: f32) {
    let head = Quat::from_mat3(&scene.head.axes);
    let aside = Quat::from_rotation_y(job.side() * 0.3);
    let turn = head * aside * Quat::from_rotation_x(-tipped.to_radians());
    let lips = scene.lips() + head * aside * Vec3::new(0.0, -0.6, 1.0) * off;
    let placement = Load::placed(turn, tool.point, lips);
    if tool.hand.is_some() {
        act.hands[job.own()] = tool.fist(placement, tool.grip).flared(34.0);
    } else {
        act.grasp(tool.grasps(placement), 1.0);
    }
}
