//! Knees high and feet driven into the ground, with the arms swinging wide.

use glam::vec3;

use super::groove::Groove;
use crate::posture::{Arm, Posture, SIDES};

pub fn posture(groove: &Groove) -> Posture {
    let swing = groove.wave(2.0, 0.45);
    let arm = |side: f32| {
        let swing = side * swing;
        Arm::SWINGING.shifted(-0.02 - 0.06 * swing, 0.1 + 0.11 * swing, 0.06 + 0.1 * swing)
    };
    let mut posture = groove.treading(0.07, 0.11);
    posture.arms = SIDES.map(arm);
    posture.pelvis.x += 6.0 * swing;
    posture.chest += vec3(-12.0 * swing, 8.0, -3.0 * swing);
    posture.head.y += 9.0;
    posture
}
