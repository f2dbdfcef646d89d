//! Standing in a ring of talk. The hands rest like this while they listen.

use super::idling::{alive, at_ease};
use crate::expression::Expression;
use crate::motion::cue::{Cue, Whim};
use crate::posture::{Arm, Posture, RIGHT};

pub fn posture(cue: &Cue) -> Posture {
    let standing = at_ease(cue, 6.0);
    let arms = cue.vary(Whim::Hands, 19.0, 1.0, |roll| match roll {
        ..0.2 => Arm::FOLDED,
        ..0.35 => [Arm::CLASPED; 2],
        ..0.5 => [Arm::ON_HIP, standing.arms[RIGHT]],
        _ => standing.arms,
    });
    alive(Posture { arms, face: Expression::PLEASED, ..standing }, cue, 40.0)
}
