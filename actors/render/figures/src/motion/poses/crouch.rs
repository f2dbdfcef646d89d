//! Down on the heels or on one knee, with the hands at work.

use glam::{Vec2, vec3};

use super::idling::alive;
use crate::expression::Expression;
use crate::motion::cue::{Cue, Whim};
use crate::posture::{Arm, Leg, Posture};

const AT_WORK: Arm = Arm::to(0.12, 0.06, 0.44, 60.0).hand(60.0, 0.0, 0.5);

pub fn posture(cue: &Cue) -> Posture {
    let (across, tug) = (cue.drift(Whim::Hands, 1.7, 0.7), cue.wave(Whim::Gesture, 0.9));
    let posture = Posture {
        hips: vec3(0.0, 0.33, -0.17),
        pelvis: vec3(0.0, 20.0, 0.0),
        chest: vec3(6.0 * across, 38.0 + tug, 0.0),
        head: vec3(10.0 * across, 28.0, 0.0),
        arms: [
            AT_WORK.shifted(0.05 * across, 0.04, -0.02),
            Arm { curl: 0.55 + 0.25 * tug, ..AT_WORK.shifted(-0.05 * across, 0.04 * tug, 0.0) },
        ],
        legs: [
            Leg { knee: vec3(0.15, 0.3, 1.0), ..Leg::flat(0.12, 0.06, 20.0) },
            Leg { knee: vec3(0.15, 0.0, 1.0), ..Leg::flat(0.11, -0.2, 15.0).rolled(36.0) },
        ],
        face: Expression { gaze: Vec2::new(0.0, -0.6), ..Expression::CALM },
        keeps_legs: 1.0,
        ..Posture::UPRIGHT
    };
    // The old spare their knees the squat.
    let kneels = cue.manner.roll(Whim::Seat, 1) < 0.35 + cue.manner.age;
    alive(if kneels { on_one_knee(posture) } else { posture }, cue, 10.0)
}

fn on_one_knee(squatting: Posture) -> Posture {
    Posture {
        hips: vec3(0.0, 0.41, -0.22),
        chest: squatting.chest + vec3(-8.0, 10.0, 0.0),
        legs: [
            Leg { knee: vec3(0.3, 0.3, 1.0), ..Leg::flat(0.16, 0.08, 16.0) },
            Leg { knee: vec3(0.1, -0.5, 1.0), ..Leg::flat(0.1, -0.56, 4.0).rolled(70.0) },
        ],
        ..squatting
    }
}
