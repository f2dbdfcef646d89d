//! Rubbing the back of the neck, with the head bowed.

use glam::vec3;

use super::{Habit, Hands, Place};
use crate::mix::wave;
use crate::motion::touch::Touch;
use crate::posture::{LEFT, Posture};

pub const HABIT: Habit = Habit {
    seconds: 3.8,
    hands: Hands::One,
    place: Place::Anywhere,
    appeal: |it| 0.3 + 2.0 * it.feeling.shy() + 3.0 * it.feeling.tired,
    posture,
};

fn posture(mut posture: Posture, seconds: f32) -> Posture {
    let rub = wave(seconds / 0.85);
    posture.head += vec3(-6.0, 13.0, 5.0 + 1.5 * rub);
    let nape = Touch::chest([0.055, 0.455, -0.045], [-0.8, 0.0, 0.6]);
    posture.arms[LEFT] = nape.shifted(0.006 * rub, 0.008 * rub, 0.0).arm(22.0, 0.35 + 0.1 * rub);
    posture
}
