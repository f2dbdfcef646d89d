//! A knuckle under the nose.

use glam::vec3;

use super::{Habit, Hands, Place};
use crate::mix::wave;
use crate::motion::touch::Touch;
use crate::posture::{LEFT, Posture};

pub const HABIT: Habit = Habit {
    seconds: 2.1,
    hands: Hands::One,
    place: Place::Anywhere,
    appeal: |it| 0.3 + 0.9 * it.manner.nerves,
    posture,
};

fn posture(mut posture: Posture, seconds: f32) -> Posture {
    posture.head = posture.head.lerp(posture.chest, 0.4) + vec3(0.0, 7.0, 0.0);
    let across = 0.01 * wave(seconds / 0.3);
    let nose = Touch::head(&posture, LEFT, [0.025 + across, -0.085, 0.155], [-0.7, -0.2, -0.7]);
    posture.arms[LEFT] = nose.arm(14.0, 0.8);
    posture
}
