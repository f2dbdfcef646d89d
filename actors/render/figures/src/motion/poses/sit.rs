//! On a seat, right above the body's place: leaning forward, upright, or with the legs out.

use glam::{Vec3, vec3};

use super::chat::conversing;
use super::idling::alive;
use crate::motion::cue::{Cue, Whim};
use crate::posture::{Arm, Leg, Posture};

/// Metres from the seat up to the hip joints.
const CUSHION: f32 = 0.08;
const IN_LAP: Arm = Arm::to(0.09, 0.03, 0.24, 38.0).hand(55.0, 12.0, 0.25);
const ON_THIGH: Arm = Arm::to(0.15, 0.0, 0.23, 30.0).hand(75.0, -15.0, 0.25);

pub fn posture(cue: &Cue) -> Posture {
    let seated = cue.vary(Whim::Seat, 19.0, 1.6, |roll| {
        let track = 0.08 + 0.09 * cue.manner.breadth;
        let leg = |ahead: f32| Leg { knee: vec3(track, 1.0, 1.0), ..Leg::flat(track, ahead, 12.0) };
        let (stoop, legs) = match roll {
            ..0.4 => (17.0, [leg(0.4), leg(0.33)]),
            ..0.75 => (6.0, [leg(0.5), leg(0.33)]),
            _ => (-2.0, [leg(0.66).rolled(-28.0), leg(0.6).rolled(-20.0)]),
        };
        Posture {
            hips: Vec3::Y * (cue.seat + CUSHION),
            pelvis: Vec3::Y * (0.4 * stoop - 12.0),
            chest: Vec3::Y * stoop,
            legs,
            keeps_legs: 1.0,
            ..Posture::UPRIGHT
        }
    });
    alive(conversing(seated, cue, &[[IN_LAP; 2], [ON_THIGH; 2], [IN_LAP, ON_THIGH]]), cue, 50.0)
}
