//! Hunched against the weather, standing or on the move.

use glam::vec3;

use super::idling::{alive, standing};
use crate::expression::Expression;
use crate::motion::cue::{Cue, Whim};
use crate::motion::manner::choose;
use crate::posture::{Arm, Posture};

const HUGGING: [Arm; 2] = [
    Arm::to(-0.06, 0.23, 0.16, 36.0).hand(0.0, 35.0, 0.4),
    Arm::to(-0.07, 0.12, 0.165, 48.0).hand(0.0, 40.0, 0.45),
];
const AT_COLLAR: Arm = Arm::to(0.06, 0.27, 0.17, 16.0).hand(10.0, 20.0, 0.95);
const OVER_HEAD: Arm = Arm::to(0.11, 0.665, 0.12, 42.0).hand(0.0, 50.0, 0.15);
const HANDS: [[Arm; 2]; 5] =
    [HUGGING, HUGGING, Arm::FOLDED, [AT_COLLAR; 2], [OVER_HEAD, HUGGING[1]]];

pub fn posture(cue: &Cue) -> Posture {
    let shiver = cue.wave(Whim::Timing, 0.17) * cue.drift(Whim::Gesture, 2.5, 0.6).max(0.0);
    let mut posture = Posture {
        arms: cue.vary(Whim::Hands, 16.0, 1.2, |roll| choose(&HANDS, roll)),
        shrug: 0.04,
        face: Expression::WORRIED,
        keeps_arms: 1.0,
        ..standing(cue, 2.5)
    };
    posture.hips -= vec3(0.0, 0.015, 0.03);
    posture.chest += vec3(0.8 * shiver, 12.0, 0.0);
    posture.head.y += 13.0;
    alive(posture, cue, 22.0)
}
