//! Treading on the spot with the head down, and the shoulders and the forearms driving.

use glam::vec3;

use super::groove::Groove;
use crate::posture::{Arm, Posture, SIDES};

pub fn posture(groove: &Groove) -> Posture {
    let (drive, after) = (groove.wave(2.0, 0.0), groove.wave(2.0, 0.15));
    let arm = |side: f32| {
        let (drive, after) = (-side * drive, -side * after);
        Arm::swung(2.0 + 27.0 * drive, 100.0 + 14.0 * after, 0.19 - 0.07 * after, 24.0)
            .hand(25.0, 10.0, 0.9)
    };
    let mut posture = groove.treading(0.065, 0.085, 0.2);
    posture.arms = SIDES.map(arm);
    posture.pelvis.x -= 5.0 * drive;
    posture.chest += vec3(14.0 * drive, 5.0, 4.0 * drive);
    posture.head += vec3(5.0 * after, 9.0, 3.0 * after);
    posture
}
