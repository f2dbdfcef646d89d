//! Taking up little room, with the hands folded in the lap.

use glam::vec3;

use super::Way;
use crate::motion::cue::Cue;
use crate::motion::touch::Touch;
use crate::posture::{Arm, LEFT, Leg, Posture, RIGHT};

pub const WAY: Way = Way { body, hands, curiosity: 35.0 };

fn body(mut posture: Posture, _: &Cue) -> Posture {
    let leg =
        |x: f32, z: f32, toe_out| Leg { knee: vec3(-0.14, 1.0, 1.0), ..Leg::flat(x, z, toe_out) };
    posture.legs = [leg(0.1, 0.37, -4.0), leg(0.1, 0.32, 0.0).rolled(24.0)];
    posture.chest.y += 6.0;
    posture.shrug = 0.012;
    posture
}

fn hands(posture: &Posture, cue: &Cue) -> [Arm; 2] {
    [(LEFT, 0.0), (RIGHT, 0.025)].map(|(side, above)| {
        let lap = [0.015, cue.seat + 0.16 + above, 0.23];
        Touch::ground(posture, side, lap, [-0.4, -1.0, -0.2]).arm(20.0, 0.4)
    })
}
