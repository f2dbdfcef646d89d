//! One hand on the hip, which juts out to meet it.

use super::{Habit, Hands, Place};
use crate::posture::{Arm, LEFT, Posture};

pub const HABIT: Habit = Habit {
    seconds: 8.0,
    hands: Hands::One,
    place: Place::Standing,
    appeal: |it| 0.9 + 2.5 * it.feeling.proud() + it.feeling.annoyed - it.feeling.shy(),
    posture,
};

fn posture(mut posture: Posture, _: f32) -> Posture {
    posture.pelvis.z += 2.0;
    posture.chest.z -= 2.0;
    posture.arms[LEFT] = Arm::ON_HIP;
    posture
}
