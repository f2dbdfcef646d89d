//! Jumping, falling and landing.

use glam::{Vec3, vec3};

use super::manner::Manner;
use super::momentum::Momentum;
use crate::mix::{Mix, mix_numbers, ramp};
use crate::posture::{Arm, Leg, Posture};

pub fn lay_over(posture: &mut Posture, manner: &Manner, momentum: &Momentum) {
    let Momentum { flight, trailing_flight, rising, .. } = *momentum;
    if flight.max(trailing_flight) < 1e-3 {
        return;
    }
    let flying = manner.sided(in_flight(rising));
    let arms = posture.arms.mix(flying.arms, trailing_flight);
    *posture = Posture { arms, face: posture.face, ..mix_numbers(*posture, flying, flight) };

    let landing = (trailing_flight - flight).max(0.0);
    posture.hips -= landing * vec3(0.0, 0.36, 0.1);
    posture.pelvis.y += 25.0 * landing;
    posture.chest.y += 36.0 * landing;
}

/// The knees are drawn up at the top of the jump, and the feet reach for the ground after it.
fn in_flight(rising: f32) -> Posture {
    let tuck = 1.0 - 0.8 * ramp(0.5, 4.0, rising.abs());
    let falling = 1.0 - ramp(-3.5, 2.0, rising);
    let balancing = Arm::to(0.47, 0.2, 0.14, 40.0).hand(50.0, -10.0, 0.15);
    let leading = Leg::flat(0.1, 0.14, 8.0).rolled(14.0).shifted(0.0, 0.27 * tuck, 0.0);
    let trailing = Leg::flat(0.1, -0.2, 8.0).rolled(42.0).shifted(0.0, 0.17 * tuck, 0.0);
    Posture {
        pelvis: vec3(-6.0, 4.0, 0.0),
        chest: vec3(6.0, 7.0, 0.0),
        head: Vec3::Y * 10.0 * falling,
        hair: vec3(0.0, 0.05, -0.06) * falling,
        arms: [Arm::SWINGING, Arm::GROOVING].mix([balancing; 2], falling),
        legs: [leading, trailing],
        ..Posture::UPRIGHT
    }
}
