//! Both arms sway overhead.

use super::groove::Groove;
use crate::posture::{Arm, Posture, SIDES};

pub fn posture(groove: &Groove) -> Posture {
    let (sway, dip) = (groove.wave(4.0, 0.4), groove.wave(1.0, 0.15));
    let trail = groove.wave(4.0, 1.1);
    let arm = |side: f32| Arm {
        flex: -12.0 - 18.0 * side * trail,
        ..Arm::RAISED.shifted(0.11 * side * sway, -0.03 - 0.03 * side * sway - 0.02 * dip, 0.04)
    };
    let mut posture = groove.swaying(0.045, 4.0);
    posture.arms = SIDES.map(arm);
    posture.chest.y -= 5.0;
    posture.head.y -= 9.0;
    posture
}
