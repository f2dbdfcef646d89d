//! One fist is cocked by the ear, and punches the air above the head.

use glam::vec3;

use super::groove::Groove;
use crate::mix::Mix;
use crate::posture::{Arm, LEFT, Posture};

const COCKED: Arm = Arm::to(0.29, 0.5, 0.13, 22.0).hand(15.0, -8.0, 1.0);
const PUNCHED: Arm = Arm::to(0.25, 0.82, 0.1, 34.0).hand(35.0, 12.0, 1.0);

pub fn posture(groove: &Groove) -> Posture {
    let punch = groove.accent(1.0, 0.0);
    let mut posture = groove.swaying(0.115, 4.0, 0.8);
    posture.legs[LEFT] = posture.legs[LEFT].shifted(0.0, 0.0, 0.12);
    posture.arms = [
        COCKED.mix(PUNCHED, (0.5 + 0.4 * punch).clamp(0.0, 1.0)),
        Arm::swung(-12.0 - 8.0 * punch, 92.0 - 16.0 * punch, 0.28, 42.0).hand(20.0, 8.0, 0.95),
    ];
    posture.pelvis.x -= 8.0;
    posture.chest += vec3(-10.0 - 4.0 * punch, 0.0, 6.0 + 2.0 * punch);
    posture.head.y += 3.0 * groove.accent(1.0, 0.12);
    posture
}
