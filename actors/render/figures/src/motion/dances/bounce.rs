//! Giving at the knees, with the shoulders rocking and loose fists that follow them.

use super::groove::Groove;
use crate::posture::{Arm, Posture, SIDES};

pub fn posture(groove: &Groove) -> Posture {
    let (rock, after, dip) =
        (groove.wave(2.0, 0.1), groove.wave(2.0, 0.3), groove.accent(1.0, 0.14));
    let bend = 72.0 + 40.0 * groove.manner.arm_swing;
    let arm = |side: f32| {
        let (rock, after) = (-side * rock, -side * after);
        let arm = Arm::swung(
            17.0 * rock - 4.0,
            bend + 16.0 * after - 11.0 * dip,
            0.22 - 0.06 * after,
            26.0,
        );
        arm.hand(30.0, 12.0 + 14.0 * dip, 0.7)
    };
    let mut posture = groove.swaying(0.085, 2.0, 0.5);
    posture.chest.z += 3.0 * rock;
    Posture { arms: SIDES.map(arm), ..posture }
}
