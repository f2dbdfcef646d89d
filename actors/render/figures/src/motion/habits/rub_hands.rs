//! Rubbing the hands together.

use super::{Habit, Hands, Place};
use crate::mix::wave;
use crate::posture::{Arm, Posture, SIDES};

pub const HABIT: Habit = Habit {
    seconds: 3.4,
    hands: Hands::Both,
    place: Place::Anywhere,
    appeal: |it| 0.1 + 1.4 * it.manner.nerves + 5.0 * it.feeling.restless,
    posture,
};

fn posture(mut posture: Posture, seconds: f32) -> Posture {
    let rub = 0.022 * wave(seconds / 0.42);
    posture.shrug += 0.012;
    posture.chest.y += 2.0;
    posture.arms = SIDES.map(|side| Arm::PALMS_TOGETHER.shifted(0.0, 0.0, side * rub));
    posture
}
