//! Both arms sway overhead, and the whole body bends after them.

use glam::vec3;

use super::groove::Groove;
use crate::posture::{Arm, Posture, SIDES};

pub fn posture(groove: &Groove) -> Posture {
    let (sway, trail) = (groove.wave(4.0, 0.5), groove.wave(4.0, 1.1));
    let dip = groove.accent(1.0, 0.18);
    let arm = |side: f32| Arm {
        flex: -10.0 - 26.0 * side * trail,
        ..Arm::RAISED.shifted(0.17 * side * sway, 0.01 - 0.04 * side * sway - 0.03 * dip, 0.05)
    };
    let mut posture = groove.swaying(0.09, 4.0, 1.1);
    posture.arms = SIDES.map(arm);
    posture.chest += vec3(0.0, -7.0, -4.0 * sway);
    posture.head += vec3(0.0, -12.0, -4.0 * trail);
    posture
}
