//! The hips go round, under one raised arm.

use glam::vec3;

use super::groove::Groove;
use crate::posture::{Arm, Posture};

pub fn posture(groove: &Groove) -> Posture {
    let (across, ahead) = (groove.wave(2.0, 0.0), groove.wave(2.0, 0.5));
    let (rise, curl) = (groove.wave(4.0, 0.5), groove.wave(4.0, 1.5));
    let mut posture = groove.swaying(0.03, 2.0);
    posture.hips += vec3(0.0, -0.015, 0.035 * ahead);
    posture.pelvis += vec3(0.0, -6.0 * ahead, 2.0 * across);
    posture.chest.y -= 2.0 + 3.0 * ahead;
    let floating = Arm::to(0.34, 0.16, 0.2, 22.0).hand(45.0, 18.0 - 15.0 * curl, 0.45);
    let raised = Arm { flex: 25.0 * curl - 5.0, ..Arm::RAISED };
    posture.arms = [
        raised.shifted(0.04 * curl, 0.04 * rise - 0.06, 0.03),
        floating.shifted(0.03 * across, -0.07 * rise, 0.0),
    ];
    posture
}
