//! Leaning back on both hands, with the legs stretched out and the ankles crossed.

use glam::vec3;

use super::Way;
use crate::motion::cue::Cue;
use crate::motion::touch::Touch;
use crate::posture::{Arm, LEFT, Leg, Posture, RIGHT};

pub const WAY: Way = Way { body, hands, curiosity: 40.0 };

fn body(mut posture: Posture, cue: &Cue) -> Posture {
    let reach = 0.42 + 0.6 * (0.8 - cue.seat).min(0.4);
    let out = |x: f32, z: f32| Leg { knee: vec3(0.25, 1.0, 0.5), ..Leg::flat(x, z, 14.0) };
    posture.legs = [
        out(-0.05, reach + 0.02).rolled(-22.0).shifted(0.0, 0.055, 0.0),
        out(-0.02, reach + 0.03).rolled(-30.0),
    ];
    posture.pelvis.y = -18.0;
    posture.chest.y = -1.0;
    posture.shrug = 0.022;
    posture
}

fn hands(posture: &Posture, cue: &Cue) -> [Arm; 2] {
    let beside = [0.245, cue.seat + 0.02, 0.03];
    [LEFT, RIGHT].map(|side| Touch::ground(posture, side, beside, [0.0, -1.0, 0.0]).arm(12.0, 0.3))
}
