//! Leaning back behind a guitar that is not there.

use glam::vec3;

use super::groove::Groove;
use crate::posture::{Arm, Posture};

const FRETTING: Arm = Arm::to(0.42, 0.2, 0.24, 5.0).hand(-55.0, 30.0, 0.7);
const STRUMMING: Arm = Arm::to(0.07, 0.0, 0.2, 55.0).hand(20.0, 20.0, 0.8);

pub fn posture(groove: &Groove) -> Posture {
    let (slide, strum) = (groove.wave(4.0, 0.0), groove.wave(1.0, 0.0));
    let mut posture = groove.swaying(0.07, 4.0);
    posture.arms = [
        FRETTING.shifted(0.05 * slide, 0.05 * slide, 0.0),
        STRUMMING.shifted(0.0, -0.07 * strum, 0.0),
    ];
    posture.chest += vec3(8.0, -4.0 - 7.0 * slide, 0.0);
    posture.head += vec3(22.0, 8.0 + 5.0 * strum - 8.0 * slide, 0.0);
    posture
}
