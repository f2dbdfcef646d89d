//! One knee over the other, the free foot bobbing, and both hands on top.

use glam::vec3;

use super::Way;
use crate::motion::cue::{Cue, Whim};
use crate::motion::touch::Touch;
use crate::posture::{Arm, LEFT, Leg, Posture};

pub const WAY: Way = Way { body, hands, curiosity: 45.0 };

fn body(mut posture: Posture, cue: &Cue) -> Posture {
    let bob = cue.wave(Whim::Timing, 0.9) * cue.drift(Whim::Hands, 4.0, 1.0).max(0.0);
    let over = Leg {
        ankle: vec3(-0.13, cue.seat - 0.17 + 0.012 * bob, 0.55 + 0.012 * bob),
        knee: vec3(-0.05, 1.0, 0.6),
        foot: vec3(-12.0, 14.0 - 12.0 * bob, 0.0),
    };
    posture.legs = [over, Leg { knee: vec3(-0.1, 1.0, 1.0), ..Leg::flat(0.0, 0.36, 4.0) }];
    posture.pelvis += vec3(-6.0, -3.0, 3.0);
    posture.chest += vec3(0.0, 6.0, -2.0);
    posture
}

fn hands(posture: &Posture, _: &Cue) -> [Arm; 2] {
    let knee = Touch::thigh(posture, LEFT, 0.78);
    let other =
        Touch { at: knee.at.with_x(-knee.at.x), facing: knee.facing.with_x(-knee.facing.x) };
    [knee.arm(26.0, 0.25), other.shifted(0.02, 0.022, -0.035).arm(30.0, 0.3)]
}
