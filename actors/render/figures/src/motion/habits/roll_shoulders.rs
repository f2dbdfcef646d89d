//! Rolling the shoulders, up and back.

use super::{Habit, Hands, Place};
use crate::mix::{ramp, wave};
use crate::posture::Posture;

pub const HABIT: Habit = Habit {
    seconds: 3.4,
    hands: Hands::None,
    place: Place::Anywhere,
    appeal: |it| 0.3 + it.feeling.tired + 0.6 * it.manner.fitness,
    posture,
};

fn posture(mut posture: Posture, seconds: f32) -> Posture {
    let (up, back) = (-wave(seconds / 1.15), wave(seconds / 1.15 - 0.6));
    posture.shrug += 0.02 + 0.022 * up;
    posture.chest.y -= 3.0 * back;
    posture.head.y += 2.0 * back;
    for arm in &mut posture.arms {
        let hangs = ramp(0.05, 0.15, -arm.wrist.y);
        *arm = arm.shifted(0.0, hangs * (0.025 + 0.022 * up), hangs * -0.025 * back);
    }
    posture
}
