//! Both hands clasped behind the head.

use glam::Vec3;

use super::{Habit, Hands, Place};
use crate::motion::touch::Touch;
use crate::posture::{LEFT, Posture, RIGHT};

pub const HABIT: Habit = Habit {
    seconds: 6.0,
    hands: Hands::Both,
    place: Place::Anywhere,
    appeal: |it| 0.6 * (it.feeling.proud() + it.manner.energy) * (1.0 - it.manner.nerves),
    posture,
};

fn posture(mut posture: Posture, _: f32) -> Posture {
    posture.chest.y -= 7.0;
    posture.head = posture.head.lerp(posture.chest, 0.6) - Vec3::Y * 3.0;
    let skull = |side| Touch::head(&posture, side, [0.035, 0.0, -0.11], [-0.3, 0.0, 1.0]);
    posture.arms = [LEFT, RIGHT].map(|side| skull(side).arm(66.0, 0.3));
    posture
}
