//! On the ground: cross-legged, with the knees drawn up, or leaning back on the hands.

use glam::{Vec3, vec3};

use super::idling::alive;
use crate::expression::Expression;
use crate::motion::cue::{Cue, Whim};
use crate::motion::manner::choose;
use crate::posture::{Arm, Leg, Posture};

const SEATED: Posture =
    Posture { hips: vec3(0.0, 0.115, -0.15), keeps_legs: 1.0, ..Posture::UPRIGHT };
const DRAWN_UP: Leg = Leg { knee: vec3(0.25, 1.0, 0.3), ..Leg::flat(0.13, 0.36, 14.0) };

const CROSS_LEGGED: Posture = Posture {
    pelvis: vec3(0.0, -12.0, 0.0),
    chest: vec3(0.0, 12.0, 0.0),
    arms: [
        Arm::to(0.28, 0.1, 0.3, 12.0).hand(70.0, 30.0, 0.33),
        Arm::to(0.12, 0.04, 0.26, 35.0).hand(50.0, 15.0, 0.35),
    ],
    legs: [
        Leg {
            ankle: vec3(-0.09, 0.06, 0.21),
            knee: vec3(1.0, 0.1, 0.4),
            foot: vec3(-55.0, 15.0, -60.0),
        },
        Leg {
            ankle: vec3(-0.1, 0.06, 0.08),
            knee: vec3(1.0, 0.2, 0.6),
            foot: vec3(-60.0, 15.0, -60.0),
        },
    ],
    ..SEATED
};
const KNEES_UP: Posture = Posture {
    pelvis: vec3(0.0, -22.0, 0.0),
    chest: vec3(0.0, 14.0, 0.0),
    arms: [Arm::to(0.11, 0.33, 0.45, 65.0).hand(30.0, 45.0, 0.35); 2],
    legs: [DRAWN_UP; 2],
    ..SEATED
};
const LEANING_BACK: Posture = Posture {
    pelvis: vec3(0.0, -42.0, 0.0),
    chest: vec3(0.0, -26.0, 0.0),
    head: vec3(0.0, -5.0, 0.0),
    shrug: 0.02,
    arms: [Arm::to(0.27, -0.1, -0.25, 20.0).hand(-30.0, -60.0, 0.1); 2],
    legs: [
        DRAWN_UP,
        Leg {
            ankle: vec3(0.14, 0.07, 0.6),
            knee: vec3(0.2, 1.0, 0.0),
            foot: vec3(20.0, -55.0, 0.0),
        },
    ],
    ..SEATED
};
const FACES: [Expression; 4] =
    [Expression::CALM, Expression::PLEASED, Expression::PLEASED, Expression::BLISSFUL];

pub fn posture(cue: &Cue) -> Posture {
    let ways = [&CROSS_LEGGED, &CROSS_LEGGED, &KNEES_UP, &LEANING_BACK];
    let mut posture = cue.vary(Whim::Seat, 45.0, 2.2, |roll| *choose(&ways, roll));
    posture.chest += Vec3::Z * 2.5 * cue.drift(Whim::Weight, 6.0, 2.0);
    posture.face = cue.vary(Whim::Face, 6.0, 0.8, |roll| choose(&FACES, roll));
    alive(posture, cue, 50.0)
}
