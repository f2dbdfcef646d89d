//! Standing about.

use super::idling::{alive, standing};
use crate::expression::Expression;
use crate::motion::cue::{Cue, Whim};
use crate::motion::manner::choose;
use crate::posture::{Arm, Posture};

const HANDS: [[Arm; 2]; 6] = [
    [Arm::HANGING; 2],
    [Arm::HANGING; 2],
    [Arm::HANGING; 2],
    [Arm::ON_HIP, Arm::HANGING],
    [Arm::ON_HIP; 2],
    Arm::FOLDED,
];
const FACES: [Expression; 3] = [Expression::CALM, Expression::CALM, Expression::PLEASED];

pub fn posture(cue: &Cue) -> Posture {
    let posture = Posture {
        arms: cue.vary(Whim::Hands, 14.0, 1.1, |roll| choose(&HANDS, roll)),
        face: cue.vary(Whim::Face, 7.0, 0.8, |roll| choose(&FACES, roll)),
        ..standing(cue, 7.0)
    };
    alive(posture, cue, 48.0)
}
