//! Knees high and feet driven into the ground, with the arms flung against them.

use glam::vec3;

use super::groove::Groove;
use crate::posture::{Arm, Posture, SIDES};

pub fn posture(groove: &Groove) -> Posture {
    let (swing, after) = (groove.wave(2.0, 0.5), groove.wave(2.0, 0.68));
    let arm = |side: f32| {
        let (swing, after) = (side * swing, side * after);
        let arm = Arm::swung(14.0 + 42.0 * swing, 84.0 + 14.0 * after, 0.31 - 0.06 * swing, 46.0);
        arm.hand(40.0, 10.0 - 14.0 * after, 0.55)
    };
    let mut posture = groove.treading(0.11, 0.24, 0.6);
    posture.arms = SIDES.map(arm);
    posture.pelvis.x += 8.0 * swing;
    posture.chest += vec3(-20.0 * swing, 12.0, -7.0 * swing);
    posture.head += vec3(-6.0 * after, 11.0, 0.0);
    posture
}
