//! In a lunge behind a guitar that is not there, bowing over it and rearing back.

use glam::vec3;

use super::groove::Groove;
use crate::posture::{Arm, Leg, Posture};

const FRETTING: Arm = Arm::to(0.5, 0.27, 0.22, 2.0).hand(-62.0, 35.0, 0.7);
const STRUMMING: Arm = Arm::to(0.06, -0.03, 0.21, 58.0).hand(20.0, 20.0, 0.8);

pub fn posture(groove: &Groove) -> Posture {
    let (rear, slide) = (groove.wave(4.0, 2.0), groove.wave(4.0, 2.3));
    let (strum, nod) = (groove.accent(1.0, 0.0), groove.wave(1.0, 0.12));
    let mut posture = groove.bouncing(0.09);
    posture.legs = [Leg::flat(0.27, 0.17, 26.0), Leg::flat(0.27, -0.14, 32.0)];
    posture.hips += vec3(0.02, -0.045, 0.06 * rear);
    posture.pelvis += vec3(-8.0, -8.0 * rear, 0.0);
    posture.chest += vec3(4.0, -22.0 * rear, 9.0 * rear);
    posture.head = vec3(24.0 - 10.0 * rear, 8.0 + 9.0 * nod - 24.0 * slide, 0.0);
    posture.arms = [
        FRETTING.shifted(-0.05 * slide, 0.09 * slide, 0.0),
        Arm { flex: 20.0 + 18.0 * strum, ..STRUMMING.shifted(0.03 * strum, -0.12 * strum, 0.0) },
    ];
    posture
}
