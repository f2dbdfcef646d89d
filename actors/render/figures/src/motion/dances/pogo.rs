//! Hopping straight up with the feet together, to be deepest in the knees on the beat.

use glam::vec3;

use super::groove::Groove;
use crate::mix::wave;
use crate::posture::{Arm, Leg, Posture};

const CHEERING: Arm = Arm::to(0.28, 0.68, 0.1, 30.0).hand(25.0, 0.0, 1.0);

pub fn posture(groove: &Groove) -> Posture {
    let (up, after) = (-wave(groove.beat - 0.04), -wave(groove.beat - 0.16));
    let off_ground = 0.13 * groove.vigour() * ((up + 0.1) / 1.1).max(0.0).powi(2);
    let mut posture = groove.bouncing(0.0);
    posture.hips += vec3(0.0, 0.017 + 0.085 * up + 0.45 * off_ground, 0.015 * up);
    posture.pelvis.y -= 4.0 * up;
    posture.chest += vec3(9.0 * groove.wave(4.0, 0.5), -4.0 * up, 4.0 * groove.wave(2.0, 0.5));
    posture.hair.y = 0.06 * groove.wave(1.0, 0.8);
    let leg = Leg::flat(0.1, 0.0, 10.0).rolled(8.0 * (1.0 + up).powi(2));
    posture.legs = [leg.shifted(0.0, off_ground, 0.0); 2];
    posture.arms = [
        CHEERING.shifted(0.0, 0.11 * after, 0.0),
        Arm::swung(8.0 * after - 5.0, 85.0 + 22.0 * after, 0.3, 42.0).hand(25.0, 10.0, 0.9),
    ];
    posture
}
