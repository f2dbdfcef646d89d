//! Peering into the distance from under one hand.

use glam::vec3;

use super::{Habit, Hands, Place};
use crate::mix::wave;
use crate::motion::touch::Touch;
use crate::posture::{LEFT, Posture};

pub const HABIT: Habit = Habit {
    seconds: 4.0,
    hands: Hands::One,
    place: Place::Standing,
    appeal: |it| (0.1 + 0.5 * it.manner.energy) * (1.0 - it.feeling.listening),
    posture,
};

fn posture(mut posture: Posture, seconds: f32) -> Posture {
    let sweep = 16.0 * wave(seconds / 5.0);
    posture.chest += vec3(0.4 * sweep, 3.0, 0.0);
    posture.head = vec3(sweep, -5.0, 0.0);
    posture.face.lids *= 0.7;
    let brow = Touch::head(&posture, LEFT, [0.035, 0.05, 0.135], [0.0, -1.0, 0.15]);
    posture.arms[LEFT] = brow.arm(52.0, 0.15);
    posture
}
