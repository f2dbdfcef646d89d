//! Thinking, with the chin in one hand.

use glam::vec3;

use super::{Habit, Hands, Place};
use crate::mix::wave;
use crate::motion::touch::Touch;
use crate::posture::{LEFT, Posture};

pub const HABIT: Habit = Habit {
    seconds: 5.5,
    hands: Hands::One,
    place: Place::Anywhere,
    appeal: |it| 0.4 + 0.8 * it.manner.nerves + 1.2 * it.feeling.listening,
    posture,
};

fn posture(mut posture: Posture, seconds: f32) -> Posture {
    posture.head = posture.head.lerp(posture.chest, 0.4) + vec3(0.0, 5.0, -3.0);
    let chin = Touch::head(&posture, LEFT, [0.015, -0.155, 0.115], [-0.4, 0.1, -1.0]);
    posture.arms[LEFT] = chin.arm(2.0, 0.66 + 0.06 * wave(seconds / 1.1));
    posture
}
