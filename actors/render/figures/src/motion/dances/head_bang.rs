//! Braced on split legs and bent over, with the head whipped down on the beat.

use glam::vec3;

use super::groove::Groove;
use crate::motion::touch::Touch;
use crate::posture::{Arm, LEFT, Leg, Posture};

pub fn posture(groove: &Groove) -> Posture {
    let (down, after) = (groove.wave(1.0, -0.04), groove.wave(1.0, 0.08));
    let round = groove.wave(4.0, 0.0);
    let mut posture = groove.bouncing(0.06);
    posture.legs = [Leg::flat(0.19, 0.2, 14.0), Leg::flat(0.19, -0.2, 32.0)];
    posture.hips -= vec3(0.0, 0.035, 0.04);
    posture.pelvis += vec3(-14.0, 9.0 + 3.0 * down, 0.0);
    posture.chest = vec3(8.0 * round - 6.0, 24.0 + 11.0 * down, 0.0);
    posture.head = vec3(10.0 * round, 30.0 + 27.0 * after, 0.0);
    posture.hair = vec3(0.0, 0.045, -0.05) * (1.0 - groove.wave(1.0, 0.25));
    posture.arms = [
        Touch::thigh(&posture, LEFT, 0.55).arm(55.0, 0.4),
        Arm::swung(30.0 - 8.0 * after, 105.0 - 20.0 * after, 0.24, 25.0).hand(25.0, 10.0, 1.0),
    ];
    posture
}
