//! Scratching the head, which tilts to meet the hand.

use glam::vec3;

use super::{Habit, Hands, Place};
use crate::mix::wave;
use crate::motion::touch::Touch;
use crate::posture::{LEFT, Posture};

pub const HABIT: Habit = Habit {
    seconds: 2.8,
    hands: Hands::One,
    place: Place::Anywhere,
    appeal: |it| 0.4 + 1.2 * it.manner.nerves,
    posture,
};

fn posture(mut posture: Posture, seconds: f32) -> Posture {
    posture.head += vec3(0.0, 7.0, -8.0);
    let scratch = wave(seconds / 0.24);
    let behind_ear = Touch::head(&posture, LEFT, [0.105, 0.05, -0.03], [-1.0, -0.3, 0.1]);
    posture.arms[LEFT] =
        behind_ear.shifted(0.0, 0.006 * scratch, 0.0).arm(52.0, 0.5 + 0.13 * scratch);
    posture
}
