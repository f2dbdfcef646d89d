//! With both forearms on the table.

use super::Way;
use crate::motion::cue::Cue;
use crate::motion::poses::sit::{TABLE_EDGE, TABLE_TOP};
use crate::motion::touch::Touch;
use crate::posture::{Arm, LEFT, Posture, RIGHT};

pub const WAY: Way = Way { body, hands, curiosity: 50.0 };

pub fn body(mut posture: Posture, _: &Cue) -> Posture {
    posture.pelvis.y = 3.0;
    posture.chest.y = 20.0;
    posture.head.y = 3.0;
    posture.shrug = 0.012;
    posture
}

pub fn hands(posture: &Posture, cue: &Cue) -> [Arm; 2] {
    [(LEFT, 0.05, 0.2), (RIGHT, 0.03, 0.12)].map(|(side, out, onto)| {
        let top = [out, cue.seat + TABLE_TOP + 0.025, TABLE_EDGE + onto];
        Touch::ground(posture, side, top, [-0.3, -1.0, 0.0]).arm(42.0, 0.4)
    })
}
