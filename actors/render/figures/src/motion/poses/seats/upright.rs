//! Square on the seat, with the hands on the thighs.

use super::Way;
use crate::motion::cue::Cue;
use crate::motion::touch::Touch;
use crate::posture::{Arm, LEFT, Posture, RIGHT};

pub const WAY: Way = Way { body, hands, curiosity: 50.0 };

fn body(mut posture: Posture, _: &Cue) -> Posture {
    posture.legs[LEFT] = posture.legs[LEFT].shifted(0.0, 0.0, 0.04);
    posture
}

fn hands(posture: &Posture, _: &Cue) -> [Arm; 2] {
    [(LEFT, 0.66), (RIGHT, 0.55)]
        .map(|(side, along)| Touch::thigh(posture, side, along).arm(28.0, 0.22))
}
