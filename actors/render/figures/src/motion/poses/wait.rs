//! Standing in line, with less and less patience.

use super::idling::{alive, at_ease};
use crate::expression::Expression;
use crate::mix::ramp;
use crate::motion::cue::{Cue, Whim};
use crate::motion::manner::choose;
use crate::posture::{Arm, Posture};

const HANDS: [[Arm; 2]; 5] =
    [Arm::FOLDED, Arm::FOLDED, [Arm::CLASPED; 2], [Arm::ON_HIP, Arm::HANGING], [Arm::HANGING; 2]];
const FACES: [Expression; 4] =
    [Expression::CALM, Expression::CALM, Expression::TIRED, Expression::DOUBTFUL];

pub fn posture(cue: &Cue) -> Posture {
    let mut posture = Posture {
        arms: cue.vary(Whim::Hands, 10.0, 1.0, |roll| choose(&HANDS, roll)),
        face: cue.vary(Whim::Face, 6.0, 0.8, |roll| choose(&FACES, roll)),
        ..at_ease(cue, 4.0)
    };
    // Now and then they lean out to see what takes so long.
    let urge = cue.drift(Whim::Gesture, 4.5, 1.0);
    let peering = ramp(0.2, 1.0, urge);
    posture.chest.z -= 8.0 * peering;
    posture.head.z -= 11.0 * peering;
    posture.head.y -= 5.0 * peering;
    alive(posture, cue, 35.0)
}
