//! Rocking up onto the toes, and back onto the heels.

use glam::vec3;

use super::{Habit, Hands, Place};
use crate::mix::wave;
use crate::posture::Posture;

pub const HABIT: Habit = Habit {
    seconds: 4.6,
    hands: Hands::None,
    place: Place::Standing,
    appeal: |it| 0.3 + 0.7 * it.manner.energy + 0.4 * it.manner.nerves + 5.0 * it.feeling.restless,
    posture,
};

fn posture(mut posture: Posture, seconds: f32) -> Posture {
    let rock = -wave((seconds - 0.3) / 1.9);
    let pitch = 17.0 * rock.max(0.0).powi(2) - 6.0 * rock.min(0.0).powi(2);
    posture.hips =
        posture.hips.with_x(0.0) + vec3(0.0, 0.0022 * pitch.max(0.0), 0.02 + 0.035 * rock);
    posture.pelvis.z = 0.0;
    posture.chest += vec3(0.0, -1.5 * rock, -posture.chest.z);
    posture.legs = posture.legs.map(|leg| leg.rolled(pitch));
    posture
}
