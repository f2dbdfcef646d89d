//! In the car there is only room to sit upright, and its driver has both hands on the wheel.

use super::cue::Cue;
use super::poses::sit;
use super::subject::Subject;
use super::touch::Touch;
use crate::mix::Mix;
use crate::posture::{LEFT, Posture, RIGHT};

/// Metres from the seat to a hand on the wheel: outwards, upwards and ahead.
const WHEEL: [f32; 3] = [0.17, 0.5, 0.46];

/// `seated` runs from 0 to 1.
pub fn lay_over(posture: &mut Posture, cue: &Cue, subject: &Subject, seated: f32) {
    let Some(seat) = subject.car_seat.filter(|_| subject.body.stance.pose == content::Pose::Sit)
    else {
        return;
    };
    let mut upright = sit::on_seat(cue, false, 0.0);
    if seat == 0 {
        let at = [WHEEL[0], cue.seat + WHEEL[1], WHEEL[2]];
        upright.arms = [LEFT, RIGHT]
            .map(|side| Touch::ground(&upright, side, at, [-0.8, -0.3, 0.5]).arm(24.0, 0.8));
        upright.free_hands = 0.0;
    }
    *posture = posture.mix(upright, seated);
}
