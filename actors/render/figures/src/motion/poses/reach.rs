//! At a counter or a tap, with a hand out.

use glam::vec3;

use super::idling::{alive, standing};
use crate::expression::Expression;
use crate::motion::cue::{Cue, Whim};
use crate::posture::{Arm, Posture};

const OFFERED: Arm = Arm::to(0.13, 0.14, 0.39, 18.0).hand(-10.0, 0.0, 0.3);

pub fn posture(cue: &Cue) -> Posture {
    let fumble = cue.drift(Whim::Gesture, 1.4, 0.8);
    let hand =
        Arm { curl: 0.4 + 0.2 * fumble, ..OFFERED.shifted(0.0, 0.02 * fumble, 0.04 * fumble) };
    let mut posture = standing(cue, 6.0);
    posture.arms = [Arm::HANGING.shifted(0.0, 0.02, 0.03), hand];
    posture.chest += vec3(9.0, 9.0, 0.0);
    posture.head.y += 9.0;
    posture.face = Expression::PLEASED;
    alive(posture, cue, 14.0)
}
