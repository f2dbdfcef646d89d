//! Thinking it over, with the chin in one hand and the other on the hip.

use super::idling::{alive, standing};
use crate::expression::Expression;
use crate::motion::cue::Cue;
use crate::motion::habits::hold_chin;
use crate::posture::{Arm, Posture};

pub fn posture(cue: &Cue) -> Posture {
    let mut posture =
        Posture { arms: [Arm::ON_HIP; 2], face: Expression::DOUBTFUL, ..standing(cue, 6.0) };
    posture.head.y += 12.0;
    (hold_chin::HABIT.posture)(alive(posture, cue, 6.0), 0.0)
}
