//! One hand in the pocket.

use super::{Habit, Hands, Place};
use crate::motion::touch::Touch;
use crate::posture::{LEFT, Posture};

pub const HABIT: Habit = Habit {
    seconds: 9.5,
    hands: Hands::One,
    place: Place::Standing,
    appeal: |it| 1.2 + 3.0 * it.feeling.shy(),
    posture,
};

fn posture(mut posture: Posture, _: f32) -> Posture {
    posture.shrug += 0.006;
    let pocket = Touch::hips(&posture, LEFT, [0.105, -0.03, 0.035], [-0.6, 0.3, -1.0]);
    posture.arms[LEFT] = pocket.arm(42.0, 0.45);
    posture
}
