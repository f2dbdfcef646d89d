//! A step to the side and the other foot drawn up to it, with both arms swinging along.

use super::groove::{BAR, Groove};
use crate::posture::{Arm, Posture, SIDES};

pub fn posture(groove: &Groove) -> Posture {
    let (swing, after) = (groove.wave(BAR, 2.0), groove.wave(BAR, 2.3));
    let arm = |side: f32| {
        let (swing, high) = (side * swing, after * after);
        let arm = Arm::swung(
            16.0 + 16.0 * high - 14.0 * swing,
            54.0 + 48.0 * high,
            0.26 + 0.2 * swing,
            40.0 - 14.0 * swing,
        );
        arm.hand(25.0, 10.0 - 16.0 * side * after, 0.45 + 0.25 * high)
    };
    Posture { arms: SIDES.map(arm), ..groove.sidestepping(0.1, 0.42) }
}
