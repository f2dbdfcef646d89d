//! Both arms high, and a long lean to one side and then to the other.

use super::idling::{alive, standing};
use crate::expression::Expression;
use crate::motion::cue::{Cue, Whim};
use crate::posture::{Arm, Posture};

pub fn posture(cue: &Cue) -> Posture {
    let lean = cue.wave(Whim::Gesture, 6.0);
    let mut posture =
        Posture { arms: [Arm::RAISED; 2], face: Expression::BLISSFUL, ..standing(cue, 20.0) };
    posture.chest += glam::vec3(0.0, -7.0, 17.0 * lean);
    posture.head += glam::vec3(0.0, -12.0, 19.0 * lean);
    alive(posture, cue, 0.0)
}
