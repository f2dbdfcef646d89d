//! Looking something over, with the hands on the hips.

use super::idling::{alive, standing};
use crate::motion::cue::{Cue, Whim};
use crate::motion::habits::hands_on_hips;
use crate::posture::Posture;

pub fn posture(cue: &Cue) -> Posture {
    let mut posture = (hands_on_hips::HABIT.posture)(standing(cue, 6.0), 0.0);
    posture.head.y += 10.0;
    posture.head.z += 7.0 * cue.drift(Whim::Gesture, 3.0, 1.2);
    alive(posture, cue, 12.0)
}
