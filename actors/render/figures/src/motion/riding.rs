//! In the car: its driver has both hands on the wheel.

use super::cue::Cue;
use super::subject::Subject;
use super::touch::Touch;
use crate::mix::Mix;
use crate::posture::{LEFT, Posture, RIGHT};

/// Metres from the seat to a hand on the wheel: outwards, upwards and ahead.
const WHEEL: [f32; 3] = [0.17, 0.5, 0.46];

/// `seated` runs from 0 to 1.
pub fn lay_over(posture: &mut Posture, cue: &Cue, subject: &Subject, seated: f32) {
    if subject.car_seat == Some(0) && subject.body.stance.pose == content::Pose::Sit {
        let at = [WHEEL[0], cue.seat + WHEEL[1], WHEEL[2]];
        let arms = [LEFT, RIGHT]
            .map(|side| Touch::ground(posture, side, at, [-0.8, -0.3, 0.5]).arm(24.0, 0.8));
        posture.arms = posture.arms.mix(arms, seated);
        posture.free_hands *= 1.0 - seated;
    }
}
