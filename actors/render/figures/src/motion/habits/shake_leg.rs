//! Shaking one leg loose.

use super::{Habit, Hands, Place};
use crate::mix::{ramp, wave};
use crate::posture::{LEFT, Posture, RIGHT};

pub const HABIT: Habit = Habit {
    seconds: 2.6,
    hands: Hands::None,
    place: Place::Standing,
    appeal: |it| 0.2 + 0.6 * it.manner.energy + 0.5 * it.manner.fitness + 5.0 * it.feeling.restless,
    posture,
};

fn posture(mut posture: Posture, seconds: f32) -> Posture {
    let up = ramp(0.45, 0.85, seconds) - ramp(1.6, 2.0, seconds);
    let shake = up * wave(seconds / 0.27);
    posture.hips.x = -posture.legs[RIGHT].ankle.x * 0.75;
    posture.pelvis.z = -4.0;
    posture.chest.z = 2.0;
    posture.head.y += 8.0 * up;
    let leg = posture.legs[LEFT].rolled(22.0 * up + 8.0 * shake);
    posture.legs[LEFT] = leg.shifted(0.03 * up + 0.012 * shake, 0.05 * up, 0.05 * up);
    posture
}
