//! A hand back through the hair.

use glam::vec3;

use super::{Habit, Hands, Place};
use crate::mix::ramp;
use crate::motion::touch::Touch;
use crate::posture::{LEFT, Posture};

pub const HABIT: Habit = Habit {
    seconds: 2.4,
    hands: Hands::One,
    place: Place::Anywhere,
    appeal: |it| 0.2 + 1.5 * it.feeling.proud() + 0.9 * it.manner.energy,
    posture,
};

fn posture(mut posture: Posture, seconds: f32) -> Posture {
    let back = ramp(0.55, 1.7, seconds);
    posture.head += vec3(0.0, 8.0 - 15.0 * back, -4.0);
    let (up, ahead) = (0.55 + 1.6 * back).sin_cos();
    let (at, facing) = ([0.05, 0.02 + 0.105 * up, 0.11 * ahead], [-0.45, -up, -ahead]);
    posture.arms[LEFT] = Touch::head(&posture, LEFT, at, facing).arm(30.0 + 22.0 * back, 0.28);
    posture
}
