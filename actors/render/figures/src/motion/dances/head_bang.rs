//! Bent over, with the head thrown down on the beat.

use glam::vec3;

use super::groove::Groove;
use crate::posture::{Arm, Posture};

pub fn posture(groove: &Groove) -> Posture {
    let (down, after) = (groove.wave(1.0, 0.0), groove.wave(1.0, 0.12));
    let mut posture = groove.bouncing(0.06);
    posture.hips.z -= 0.04;
    posture.chest += vec3(6.0 * groove.wave(4.0, 0.0), 12.0 + 6.0 * down, 0.0);
    posture.head.y = 18.0 + 17.0 * after;
    posture.hair = vec3(0.0, 0.02, -0.03) * (1.0 - after);
    posture.arms = [
        Arm::GROOVING.shifted(0.0, -0.04 * after, 0.0),
        Arm::SWINGING.shifted(-0.05, -0.03 * after, 0.05),
    ];
    posture
}
