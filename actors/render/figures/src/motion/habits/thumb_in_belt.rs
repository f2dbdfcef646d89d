//! A thumb hooked into the belt.

use super::{Habit, Hands, Place};
use crate::motion::touch::Touch;
use crate::posture::{LEFT, Posture};

pub const HABIT: Habit = Habit {
    seconds: 8.0,
    hands: Hands::One,
    place: Place::Standing,
    appeal: |it| 0.3 + 2.0 * it.feeling.proud(),
    posture,
};

fn posture(mut posture: Posture, _: f32) -> Posture {
    posture.pelvis.y -= 2.0;
    let buckle = Touch::hips(&posture, LEFT, [0.085, 0.03, 0.115], [-0.4, 0.0, -1.0]);
    posture.arms[LEFT] = buckle.arm(52.0, 0.5);
    posture
}
