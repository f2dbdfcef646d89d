//! Standing in line, with less and less patience.

use super::idling::{alive, standing};
use crate::expression::Expression;
use crate::mix::ramp;
use crate::motion::cue::{Cue, Whim};
use crate::motion::manner::choose;
use crate::posture::{Arm, Posture, RIGHT};

const CLASPED: Arm = Arm::to(0.075, -0.12, 0.15, 42.0).hand(25.0, 15.0, 0.5);
const HANDS: [[Arm; 2]; 5] =
    [Arm::FOLDED, Arm::FOLDED, [CLASPED; 2], [Arm::ON_HIP, Arm::HANGING], [Arm::HANGING; 2]];
const FACES: [Expression; 4] =
    [Expression::CALM, Expression::CALM, Expression::TIRED, Expression::DOUBTFUL];

pub fn posture(cue: &Cue) -> Posture {
    let mut posture = Posture {
        arms: cue.vary(Whim::Hands, 10.0, 1.0, |roll| choose(&HANDS, roll)),
        face: cue.vary(Whim::Face, 6.0, 0.8, |roll| choose(&FACES, roll)),
        ..standing(cue, 4.0)
    };
    // Now and then they tap a foot, or lean out to see what takes so long.
    let urge = cue.drift(Whim::Gesture, 4.5, 1.0);
    let tap = ramp(0.4, 0.8, -urge) * (1.0 + cue.wave(Whim::Timing, 0.45));
    posture.legs[RIGHT] = posture.legs[RIGHT].rolled(-8.0 * tap);
    let peering = ramp(0.2, 1.0, urge);
    posture.chest.z -= 8.0 * peering;
    posture.head.z -= 11.0 * peering;
    posture.head.y -= 5.0 * peering;
    alive(posture, cue, 35.0)
}
