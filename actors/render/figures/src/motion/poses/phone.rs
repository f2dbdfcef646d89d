//! On the phone, with one hand at the ear and the other making points.

use super::idling::{alive, standing};
use crate::mix::Mix;
use crate::motion::cue::{Cue, Whim};
use crate::motion::touch::Touch;
use crate::posture::{Arm, LEFT, Posture, RIGHT};

pub fn posture(cue: &Cue) -> Posture {
    let urging = cue.vary(Whim::Hands, 3.0, 0.8, |roll| f32::from(roll < 0.45));
    let beat = 0.03 * cue.wave(Whim::Gesture, 0.8);
    let mut posture = alive(Posture { keeps_arms: 1.0, ..standing(cue, 3.0) }, cue, 10.0);
    posture.head += glam::vec3(0.0, 9.0, -7.0);
    let ear = Touch::head(&posture, LEFT, [0.115, -0.085, 0.03], [-1.0, 0.0, -0.4]);
    posture.arms[LEFT] = ear.arm(12.0, 0.5);
    posture.arms[RIGHT] = Arm::ON_HIP.mix(Arm::GROOVING.shifted(0.0, beat, 0.0), urging);
    posture
}
