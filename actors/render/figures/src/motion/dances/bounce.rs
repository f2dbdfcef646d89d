//! Dropping deep into one knee after the other, with the shoulders rocking and the elbows wide.

use glam::vec3;

use super::groove::Groove;
use crate::posture::{Arm, Posture, SIDES};

const LOOSE_FIST: Arm = Arm::to(0.29, 0.17, 0.24, 48.0);

pub fn posture(groove: &Groove) -> Posture {
    let (rock, after, dip) =
        (groove.wave(2.0, 0.1), groove.wave(2.0, 0.25), groove.accent(1.0, 0.14));
    // Once in a bar they get down low, and come up with the fists high.
    let rise = groove.wave(4.0, 2.5);
    let high = 0.1 * groove.manner.arm_swing + 0.08 * rise - 0.03 * dip;
    let arm = |side: f32| {
        let after = -side * after;
        let arm = LOOSE_FIST.shifted(-0.06 * after, high + 0.15 * after, 0.05 * after);
        arm.hand(30.0, 12.0 + 14.0 * dip, 0.7)
    };
    let mut posture = groove.swaying(0.115, 2.0, 0.8);
    posture.hips.y += 0.018 * (rise - groove.vigour());
    posture.chest += vec3(0.0, 4.0 - 6.0 * rise, -3.0 * rock);
    Posture { arms: SIDES.map(arm), ..posture }
}
