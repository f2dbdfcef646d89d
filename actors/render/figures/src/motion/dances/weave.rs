//! Open hands draw wide loops in the air, and the trunk winds after them.

use glam::vec3;

use super::groove::Groove;
use crate::posture::{Arm, Posture};

pub fn posture(groove: &Groove) -> Posture {
    let arm = |late: f32| {
        let [out, up, trail] = [0.0, 1.0, 1.6].map(|later| groove.wave(4.0, late + later));
        let hand =
            Arm::to(0.33, 0.32, 0.25, 30.0 + 12.0 * up).hand(30.0 - 35.0 * up, 32.0 * trail, 0.2);
        hand.shifted(0.15 * out + 0.03 * up, 0.26 * up, -0.05 * out - 0.07 * up)
    };
    let (twist, side_bend) = (groove.wave(4.0, 0.3), groove.wave(4.0, 1.0));
    let mut posture = groove.swaying(0.085, 4.0, 1.1);
    posture.arms = [arm(0.0), arm(2.0)];
    posture.chest += vec3(11.0 * twist, -2.0, 9.0 * side_bend);
    posture.head += vec3(18.0 * twist, -3.0, 7.0 * side_bend);
    posture
}
