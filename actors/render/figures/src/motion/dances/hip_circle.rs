//! The hips go round under still shoulders, and the hands turn above and beside them.

use glam::vec3;

use super::groove::Groove;
use crate::posture::{Arm, Posture};

pub fn posture(groove: &Groove) -> Posture {
    let (across, ahead) = (groove.wave(2.0, 0.0), groove.wave(2.0, 0.5));
    let (rise, curl) = (groove.wave(4.0, 0.5), groove.wave(2.0, 0.9));
    let mut posture = groove.swaying(0.04, 2.0, 0.9);
    posture.hips += vec3(0.0, -0.03 + 0.018 * rise, 0.055 * ahead);
    posture.pelvis += vec3(12.0 * rise, -11.0 * ahead, 3.0 * across);
    posture.chest = vec3(14.0 * rise, -3.0 - 5.0 * ahead, 5.0 * across);
    posture.head = vec3(16.0 * rise, 4.0, 5.0 * rise);
    let raised = Arm { flex: 30.0 * curl + 10.0, twist: 25.0 + 30.0 * ahead, ..Arm::RAISED };
    let floating = Arm::to(0.43, 0.13, 0.17, 35.0).hand(60.0, 10.0 - 25.0 * curl, 0.3);
    posture.arms = [
        raised.shifted(0.05 * curl - 0.01, 0.03 * rise - 0.01, 0.03),
        floating.shifted(0.04 * across, -0.09 * rise, 0.05 * ahead),
    ];
    posture
}
