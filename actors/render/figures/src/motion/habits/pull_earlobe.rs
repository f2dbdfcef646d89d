//! Pulling at an earlobe.

use glam::vec3;

use super::{Habit, Hands, Place};
use crate::mix::wave;
use crate::motion::touch::Touch;
use crate::posture::{LEFT, Posture};

pub const HABIT: Habit = Habit {
    seconds: 3.0,
    hands: Hands::One,
    place: Place::Anywhere,
    appeal: |it| 0.1 + 1.5 * it.feeling.shy() + 0.6 * it.manner.nerves,
    posture,
};

fn posture(mut posture: Posture, seconds: f32) -> Posture {
    let tug = wave(seconds / 0.6);
    posture.head += vec3(0.0, 4.0, -6.0 - tug);
    let lobe = Touch::head(&posture, LEFT, [0.115, -0.085, 0.03], [-1.0, 0.0, -0.4]);
    posture.arms[LEFT] = lobe.shifted(0.0, 0.005 * tug, 0.0).arm(12.0, 0.62);
    posture
}
