//! The arms folded.

use super::{Habit, Hands, Place};
use crate::posture::{Arm, Posture};

pub const HABIT: Habit = Habit {
    seconds: 9.5,
    hands: Hands::Both,
    place: Place::Anywhere,
    appeal: |it| 1.2 + 4.0 * it.feeling.annoyed + it.feeling.shy() + it.feeling.listening,
    posture,
};

fn posture(mut posture: Posture, _: f32) -> Posture {
    posture.chest.y -= 2.0;
    posture.shrug += 0.006;
    posture.arms = Arm::FOLDED;
    posture
}
