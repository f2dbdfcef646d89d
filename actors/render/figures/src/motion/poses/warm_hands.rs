//! At a fire, with the palms held out to it and rubbed together now and then.

use glam::vec3;

use super::idling::{alive, standing};
use crate::expression::Expression;
use crate::mix::Mix;
use crate::motion::cue::{Cue, Whim};
use crate::posture::{Arm, Posture, SIDES};

const HELD_OUT: Arm = Arm::to(0.13, 0.1, 0.37, 22.0).hand(72.0, -48.0, 0.08);

pub fn posture(cue: &Cue) -> Posture {
    let rubbing = cue.vary(Whim::Hands, 3.6, 0.7, |roll| f32::from(roll < 0.3));
    let (rub, nearer) = (cue.wave(Whim::Timing, 0.42), cue.drift(Whim::Gesture, 2.7, 1.6));
    let arm = |side: f32| {
        let out = HELD_OUT.shifted(0.0, 0.015 * side * nearer, 0.025 * nearer);
        out.mix(Arm::PALMS_TOGETHER.shifted(0.0, 0.0, 0.022 * side * rub), rubbing)
    };
    let mut posture = standing(cue, 8.0);
    posture.arms = SIDES.map(arm);
    posture.hips.z -= 0.025;
    posture.chest.y += 8.0 + 2.0 * nearer;
    posture.head += vec3(0.0, 10.0, 0.0);
    posture.shrug += 0.008 + 0.014 * rubbing;
    posture.face = Expression::PLEASED;
    alive(posture, cue, 20.0)
}
