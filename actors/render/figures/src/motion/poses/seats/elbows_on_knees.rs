//! Leaning forward on the forearms, with the hands hanging between the knees.

use glam::vec3;

use super::Way;
use crate::motion::cue::Cue;
use crate::motion::touch::Touch;
use crate::posture::{Arm, LEFT, Posture, RIGHT};

pub const WAY: Way = Way { body, hands, curiosity: 40.0 };

fn body(mut posture: Posture, _: &Cue) -> Posture {
    posture.pelvis.y = 12.0;
    posture.chest.y = 38.0;
    posture.head.y = 6.0;
    posture.shrug = 0.018;
    for leg in &mut posture.legs {
        leg.ankle += vec3(0.05, 0.0, -0.01);
        leg.knee.x += 0.2;
    }
    posture
}

fn hands(posture: &Posture, cue: &Cue) -> [Arm; 2] {
    [(LEFT, 0.035, 0.0), (RIGHT, 0.02, -0.025)].map(|(side, out, lower)| {
        let between_knees = [out, cue.seat + 0.14 + lower, 0.56 + lower];
        Touch::ground(posture, side, between_knees, [-1.0, -0.35, -0.5]).arm(32.0, 0.5)
    })
}
