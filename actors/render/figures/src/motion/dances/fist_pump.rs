//! One fist punches the air above the head.

use glam::vec3;

use super::groove::Groove;
use crate::posture::{Arm, Posture};

const PUMPING: Arm = Arm::to(0.27, 0.66, 0.13, 24.0).hand(20.0, 5.0, 1.0);

pub fn posture(groove: &Groove) -> Posture {
    let punch = groove.wave(1.0, 0.0);
    let mut posture = groove.swaying(0.065, 4.0);
    posture.arms = [
        PUMPING.shifted(-0.01 * punch, 0.075 * punch, 0.02 * punch),
        Arm::SWINGING.shifted(-0.04, 0.04 - 0.03 * punch, 0.03),
    ];
    posture.chest += vec3(-7.0, 0.0, 5.0);
    posture
}
