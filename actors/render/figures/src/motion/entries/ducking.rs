//! Bent double through the door of a tent, with a hand out to its flap.

use glam::vec3;

use crate::mix::Mix;
use crate::posture::{Arm, Posture};

const PARTING: Arm = Arm::to(0.17, 0.5, 0.33, 35.0).hand(70.0, -25.0, 0.2);
const DANGLING: Arm = Arm::to(0.17, 0.16, 0.33, 30.0);

pub fn lay_over(posture: &mut Posture, share: f32) {
    posture.hips -= share * vec3(0.0, 0.42, 0.2);
    posture.pelvis.y += 55.0 * share;
    posture.chest.y = posture.chest.y.mix(80.0, share);
    posture.head = posture.head.lerp(vec3(0.0, 55.0, 0.0), share);
    posture.arms = posture.arms.mix([PARTING, DANGLING], share);
    posture.legs.iter_mut().for_each(|leg| leg.knee.x += 0.2 * share);
}

/// From there down onto the heels, with the back level and both hands to the ground.
pub fn crawl(posture: &mut Posture, share: f32) {
    const PAWING: Arm = Arm::to(0.17, 0.2, 0.42, 30.0);
    posture.hips -= share * vec3(0.0, 0.1, 0.04);
    posture.pelvis.y += 12.0 * share;
    posture.chest.y += 18.0 * share;
    posture.head.y += 22.0 * share;
    posture.arms = posture.arms.mix([PAWING; 2], share);
    posture.legs.iter_mut().for_each(|leg| leg.knee.x += 0.15 * share);
}
