//! Talking with the hands, listening, and laughing.

use glam::vec3;

use super::idling::{alive, standing};
use crate::expression::Expression;
use crate::mix::{Mix, ramp};
use crate::motion::cue::{Cue, Whim};
use crate::motion::manner::choose;
use crate::posture::{Arm, Posture};

const SHAPING: Arm = Arm::to(0.17, 0.13, 0.27, 20.0).hand(0.0, -10.0, 0.2);
const ON_HEART: Arm = Arm::to(0.07, 0.19, 0.17, 35.0).hand(0.0, 25.0, 0.15);
const GESTURES: [[Arm; 2]; 5] = [
    [Arm::TALKING, Arm::HANGING],
    [Arm::TALKING; 2],
    [SHAPING; 2],
    [SHAPING, Arm::ON_HIP],
    [ON_HEART, Arm::TALKING],
];
const RESTS: [[Arm; 2]; 3] = [Arm::FOLDED, [Arm::HANGING, Arm::ON_HIP], [Arm::HANGING; 2]];

pub fn posture(cue: &Cue) -> Posture {
    alive(conversing(standing(cue, 6.0), cue, &RESTS), cue, 30.0)
}

/// Lays talk over a posture. While they listen, their arms take one of the `rests`.
pub fn conversing(mut posture: Posture, cue: &Cue, rests: &[[Arm; 2]]) -> Posture {
    let speaking = cue.vary(Whim::Speech, 5.0, 0.9, |roll| f32::from(roll < 0.45));
    let stress = cue.drift(Whim::Timing, 0.5, 0.5);
    let liveliness = stress * (0.02 + 0.025 * cue.manner.energy);
    let gesture = cue.vary(Whim::Gesture, 2.2, 0.75, |roll| choose(&GESTURES, roll));
    // Only a hand that is up beats time to the words.
    let gesture =
        gesture.map(|arm| arm.shifted(0.0, liveliness * ramp(0.0, 0.2, arm.wrist.z), 0.0));
    let rest = cue.vary(Whim::Hands, 13.0, 1.0, |roll| choose(rests, roll));
    posture.arms = rest.mix(gesture, speaking);

    let syllable = cue.vary(Whim::Sip, 0.15, 0.15, |roll| roll);
    let talking =
        Expression { gape: 0.55 * syllable, brow_lift: 0.4 + 0.35 * stress, ..Expression::TALKING };
    let laughing = (1.0 - speaking) * cue.vary(Whim::Face, 2.4, 0.5, |roll| f32::from(roll > 0.8));
    posture.face = Expression::PLEASED.mix(talking, speaking).mix(Expression::LAUGHING, laughing);

    let agreeing = (1.0 - speaking) * stress.max(0.0);
    posture.head += vec3(3.0 * stress * speaking, 5.0 * agreeing - 11.0 * laughing, 0.0);
    posture.chest.y += 2.0 * speaking - 5.0 * laughing;
    posture.shrug += 0.005 * laughing * (1.0 + cue.wave(Whim::Breath, 0.24));
    posture
}
