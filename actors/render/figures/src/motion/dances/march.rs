//! Treading on the spot with the head down, and the shoulders and the forearms driving.

use glam::vec3;

use super::groove::Groove;
use crate::posture::{Arm, Posture, SIDES};

pub fn posture(groove: &Groove) -> Posture {
    let (drive, after) = (groove.wave(2.0, 0.2), groove.wave(2.0, 0.35));
    let arm = |side: f32| {
        let (drive, after) = (-side * drive, -side * after);
        Arm::swung(16.0 + 42.0 * drive, 100.0 + 16.0 * after, 0.24 - 0.09 * after, 38.0)
            .hand(25.0, 10.0, 0.9)
    };
    let mut posture = groove.treading(0.095, 0.15, -0.3);
    posture.arms = SIDES.map(arm);
    posture.pelvis.x -= 8.0 * drive;
    posture.chest += vec3(21.0 * drive, 8.0, 7.0 * drive);
    posture.head += vec3(5.0 * after, 9.0, 3.0 * after);
    posture
}
