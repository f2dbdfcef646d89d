//! A step to the side, the other foot drawn up to it, and back again.

use glam::vec3;

use super::groove::{BAR, Groove};
use crate::mix::{arch, ramp};
use crate::posture::{Arm, Leg, Posture, SIDES};

pub fn posture(groove: &Groove) -> Posture {
    let step = 0.22 * groove.vigour();
    let leg = |start: f32| {
        // Out on its first beat, and in again on its fourth.
        let beat = (groove.beat + start) % BAR;
        let (out, back) = (ramp(0.15, 1.0, beat), ramp(3.15, 4.0, beat));
        let up = arch(out) + arch(back);
        let x = 0.085 + 0.5 * step * (2.0 * (out - back) - 1.0);
        Leg::flat(x, 0.0, 12.0).rolled(14.0 * up).shifted(0.0, 0.03 * up, 0.0)
    };
    let (on_left, swing) = (groove.wave(BAR, 1.9), groove.wave(BAR, 2.1));
    let arm = |side: f32| {
        let swing = side * swing;
        Arm::SWINGING.shifted(0.08 * swing - 0.07, 0.09 + 0.06 * swing * swing, 0.08 - 0.03 * swing)
    };
    let mut posture = groove.bouncing(0.045);
    posture.hips.x += 0.11 * on_left;
    posture.pelvis += vec3(7.0, 0.0, 3.0 + 3.0 * groove.manner.hip_sway) * on_left;
    posture.chest += vec3(11.0 * swing, 0.0, -3.0 * swing);
    posture.head.z -= 6.0 * swing;
    posture.hair.x += 0.03 * swing;
    Posture { arms: SIDES.map(arm), legs: [leg(0.0), leg(2.0)], ..posture }
}
