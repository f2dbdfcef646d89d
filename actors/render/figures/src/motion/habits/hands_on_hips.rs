//! Both hands on the hips, and the chest out.

use super::{Habit, Hands, Place};
use crate::posture::{Arm, Posture};

pub const HABIT: Habit = Habit {
    seconds: 7.0,
    hands: Hands::Both,
    place: Place::Standing,
    appeal: |it| 0.4 + 3.0 * it.feeling.proud() + 2.5 * it.feeling.annoyed - it.feeling.shy(),
    posture,
};

fn posture(mut posture: Posture, _: f32) -> Posture {
    posture.chest.y -= 3.0;
    posture.head.y -= 3.0;
    posture.arms = [Arm::ON_HIP; 2];
    posture
}
