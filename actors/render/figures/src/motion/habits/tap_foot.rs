//! Tapping one foot.

use super::{Habit, Hands, Place};
use crate::mix::wave;
use crate::posture::{LEFT, Posture, RIGHT};

pub const HABIT: Habit = Habit {
    seconds: 4.5,
    hands: Hands::None,
    place: Place::Standing,
    appeal: |it| {
        0.3 + 3.0 * it.feeling.annoyed + 0.8 * it.manner.nerves + 5.0 * it.feeling.restless
    },
    posture,
};

fn posture(mut posture: Posture, seconds: f32) -> Posture {
    posture.hips.x = -posture.legs[RIGHT].ankle.x * 0.6;
    posture.pelvis.z = -4.0;
    posture.chest.z = 2.0;
    posture.legs[LEFT] = posture.legs[LEFT].rolled(-9.0 * (1.0 + wave(seconds / 0.42)));
    posture
}
