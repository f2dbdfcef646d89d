//! A hand flat on the breastbone.

use super::{Habit, Hands, Place};
use crate::motion::touch::Touch;
use crate::posture::{LEFT, Posture};

pub const HABIT: Habit = Habit {
    seconds: 4.0,
    hands: Hands::One,
    place: Place::Anywhere,
    appeal: |it| 0.15 + 1.5 * it.feeling.shy(),
    posture,
};

fn posture(mut posture: Posture, _: f32) -> Posture {
    posture.head.z -= 4.0;
    posture.arms[LEFT] = Touch::chest([0.0, 0.27, 0.125], [0.0, -0.25, -1.0]).arm(24.0, 0.14);
    posture
}
