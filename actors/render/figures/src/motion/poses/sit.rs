//! On a seat, right above the body's place. Each way of sitting is a file in `seats/`.

use glam::{Vec3, vec3};

use super::idling::alive;
use super::seats::{self, Way};
use crate::mix::Mix;
use crate::motion::cue::{Cue, Whim};
use crate::posture::{Leg, Posture};

/// Metres from the seat up to the hip joints.
const CUSHION: f32 = 0.08;
/// Metres from the middle of a bench up to the top of its table, and forward to its edge.
pub const TABLE_TOP: f32 = 0.29;
pub const TABLE_EDGE: f32 = 0.3;

pub fn posture(cue: &Cue) -> Posture {
    on_seat(cue, false, 1.0)
}

/// `lounging` runs from 0, when they have just sat down or are about to get up, to 1.
pub fn on_seat(cue: &Cue, is_at_table: bool, lounging: f32) -> Posture {
    let track = 0.085 + 0.07 * cue.manner.breadth;
    let leg = |ahead: f32| Leg {
        knee: vec3(2.0 * track - 0.1, 1.0, 1.0),
        ..Leg::flat(track, ahead, 12.0)
    };
    let square = Posture {
        hips: Vec3::Y * (cue.seat + CUSHION),
        pelvis: Vec3::Y * -9.0,
        chest: Vec3::Y * 4.0,
        legs: [leg(0.42), leg(0.39)],
        keeps_legs: 1.0,
        free_hands: 1.0,
        ..Posture::UPRIGHT
    };
    // The hands find their places last, so that they stay there as the trunk turns and breathes.
    let sitting = |way: &Way| {
        let posture = alive((way.body)(square, cue), cue, way.curiosity);
        Posture { arms: (way.hands)(&posture, cue), ..posture }
    };
    let at_ease = || {
        cue.vary(Whim::Seat, 23.0, 1.7, |roll| sitting(seats::pick(cue.manner, is_at_table, roll)))
    };
    let ready = || sitting(if is_at_table { &seats::AT_TABLE } else { &seats::UPRIGHT });
    if lounging < 1.0 { ready().mix(at_ease(), lounging) } else { at_ease() }
}
