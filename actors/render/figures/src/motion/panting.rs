//! Catching their breath: the unfit on their knees, the fit with their hands on their head.

use glam::vec3;

use super::cue::{Cue, Whim};
use super::touch::Touch;
use crate::mix::ramp;
use crate::posture::{Arm, LEFT, Posture, RIGHT};

/// How far they are given over to it, from 0 to 1.
pub fn share(posture: &Posture, cue: &Cue) -> f32 {
    ramp(0.1, 0.95, cue.feeling.spent) * posture.free_legs
}

pub fn lay_over(posture: &mut Posture, cue: &Cue) {
    let share = share(posture, cue);
    if share == 0.0 {
        return;
    }
    let way = match cue.manner.fitness + 0.3 * cue.manner.roll(Whim::Breath, 0) {
        ..0.58 => bent_over,
        ..0.85 => hands_on_hips,
        _ => hands_on_head,
    };
    let panting = way(*posture);
    *posture = posture.shaded_into(panting, share);
}

fn bent_over(mut posture: Posture) -> Posture {
    posture.hips = posture.hips * vec3(0.3, 1.0, 1.0) - vec3(0.0, 0.075, 0.17);
    posture.pelvis = vec3(0.0, 42.0, 0.0);
    posture.chest = posture.chest * vec3(0.2, 0.8, 0.2) + vec3(0.0, 56.0, 0.0);
    posture.head = posture.head * 0.5 + vec3(0.0, 42.0, 0.0);
    posture.shrug += 0.025;
    posture.arms = [LEFT, RIGHT].map(|side| Touch::thigh(&posture, side, 0.88).arm(55.0, 0.35));
    posture
}

fn hands_on_hips(mut posture: Posture) -> Posture {
    posture.chest.y -= 5.0;
    posture.head.y -= 13.0;
    Posture { arms: [Arm::ON_HIP; 2], ..posture }
}

fn hands_on_head(mut posture: Posture) -> Posture {
    posture.chest.y -= 6.0;
    posture.head = posture.head.lerp(posture.chest, 0.6) - vec3(0.0, 6.0, 0.0);
    let crown = |side| Touch::head(&posture, side, [0.035, 0.115, -0.01], [-0.3, -1.0, 0.0]);
    Posture { arms: [LEFT, RIGHT].map(|side| crown(side).arm(68.0, 0.3)), ..posture }
}
