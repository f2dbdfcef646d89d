//! An ear to one shoulder, and round by the chest to the other.

use glam::vec3;

use super::{Habit, Hands, Place};
use crate::mix::{arch, ramp};
use crate::posture::Posture;

pub const HABIT: Habit = Habit {
    seconds: 4.2,
    hands: Hands::None,
    place: Place::Anywhere,
    appeal: |it| 0.3 + 1.5 * it.feeling.tired + it.feeling.annoyed,
    posture,
};

fn posture(mut posture: Posture, seconds: f32) -> Posture {
    let over = ramp(1.3, 2.7, seconds);
    let tilt = 24.0 * (2.0 * over - 1.0);
    posture.head = posture.chest + vec3(0.0, 20.0 * arch(over), tilt);
    posture.chest.z += 0.1 * tilt;
    posture.face.lids *= 0.3;
    posture
}
