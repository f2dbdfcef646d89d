//! Open hands draw slow loops in the air.

use glam::vec3;

use super::groove::Groove;
use crate::posture::{Arm, Posture};

pub fn posture(groove: &Groove) -> Posture {
    let arm = |late: f32| {
        let (out, up) = (groove.wave(4.0, late), groove.wave(4.0, late + 1.0));
        let hand = Arm::to(0.31, 0.27, 0.22, 22.0).hand(15.0 - 30.0 * up, -28.0 * out, 0.25);
        hand.shifted(0.12 * out, 0.17 * up, -0.04 * out)
    };
    let mut posture = groove.swaying(0.045, 4.0);
    posture.arms = [arm(0.0), arm(2.0)];
    let twist = groove.wave(4.0, 0.3);
    posture.chest += vec3(8.0 * twist, -2.0, 4.0 * groove.wave(4.0, 1.0));
    posture.head.x += 12.0 * twist;
    posture
}
