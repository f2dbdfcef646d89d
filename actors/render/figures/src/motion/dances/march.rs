//! Treading on the spot, with the shoulders and the forearms driving.

use glam::vec3;

use super::groove::Groove;
use crate::posture::{Arm, Posture, SIDES};

pub fn posture(groove: &Groove) -> Posture {
    let drive = groove.wave(2.0, 0.05);
    let arm = |side: f32| {
        let drive = -side * drive;
        Arm::GROOVING.shifted(-0.025 * drive, 0.06 * drive - 0.03, 0.075 * drive - 0.02)
    };
    let mut posture = groove.treading(0.05, 0.035);
    posture.arms = SIDES.map(arm);
    posture.chest += vec3(11.0 * drive, 3.0, 3.0 * drive);
    posture.head.y += 6.0;
    posture
}
