//! Giving at the knees, with loose fists that rock in turn.

use super::groove::Groove;
use crate::posture::{Arm, Posture, SIDES};

pub fn posture(groove: &Groove) -> Posture {
    let (rock, dip) = (groove.wave(2.0, 0.15), groove.wave(1.0, 0.15));
    let height = 0.1 * (groove.manner.arm_swing - 0.8);
    let arm = |side: f32| {
        let rock = side * rock;
        Arm::GROOVING.shifted(0.02 - 0.025 * rock, height + 0.05 * rock - 0.025 * dip, 0.03 * rock)
    };
    Posture { arms: SIDES.map(arm), ..groove.swaying(0.06, 4.0) }
}
