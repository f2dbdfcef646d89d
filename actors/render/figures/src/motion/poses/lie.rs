//! Lying in the grass: on the back with the hands behind the head, on the side, or on the belly.

use glam::{Vec3, vec3};

use crate::expression::Expression;
use crate::motion::cue::{Cue, Whim};
use crate::motion::manner::{Manner, choose};
use crate::posture::{Arm, LEFT, Leg, Posture};

/// Everybody has one way, to which they keep.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lying {
    Back,
    Side,
    Belly,
}

impl Lying {
    pub const ALL: [Self; 3] = [Self::Back, Self::Side, Self::Belly];

    /// Without breath or whim.
    pub fn still(self) -> Posture {
        match self {
            Self::Back => ON_THE_BACK,
            Self::Side => ON_THE_SIDE,
            Self::Belly => ON_THE_BELLY,
        }
    }

    pub fn of(manner: &Manner) -> Self {
        if manner.faces_up {
            return Self::Back;
        }
        choose(
            &[Self::Back, Self::Back, Self::Side, Self::Belly],
            manner.roll(Whim::Seat, u32::MAX - 1),
        )
    }
}

const DOWN: Posture =
    Posture { keeps_legs: 1.0, keeps_arms: 1.0, face: Expression::BLISSFUL, ..Posture::UPRIGHT };

const ON_THE_BACK: Posture = Posture {
    hips: vec3(0.0, 0.11, -0.15),
    pelvis: vec3(0.0, -88.0, 0.0),
    chest: vec3(0.0, -86.0, 0.0),
    head: vec3(0.0, -68.0, 0.0),
    arms: [Arm::to(0.11, 0.56, -0.04, 95.0).hand(-10.0, 35.0, 0.3); 2],
    legs: [
        Leg { knee: vec3(0.2, 1.0, 0.0), ..Leg::flat(0.13, 0.36, 12.0) },
        Leg {
            ankle: vec3(0.12, 0.07, 0.68),
            knee: vec3(0.3, 1.0, 0.0),
            foot: vec3(25.0, -58.0, 0.0),
        },
    ],
    ..DOWN
};
/// On the right side, with the head on that arm.
const ON_THE_SIDE: Posture = Posture {
    hips: vec3(0.0, 0.16, -0.15),
    pelvis: vec3(-90.0, 4.0, 88.0),
    chest: vec3(-84.0, 10.0, 78.0),
    head: vec3(-76.0, 0.0, 88.0),
    arms: [
        Arm::to(-0.04, 0.2, 0.3, 25.0).hand(30.0, 0.0, 0.3),
        Arm::to(0.12, 0.56, 0.14, 0.0).hand(0.0, 10.0, 0.3),
    ],
    legs: [
        Leg {
            ankle: vec3(-0.1, 0.09, 0.4),
            knee: vec3(-4.0, -1.4, 0.0),
            foot: vec3(-65.0, 10.0, 80.0),
        },
        Leg {
            ankle: vec3(-0.05, 0.06, 0.58),
            knee: vec3(4.0, -0.6, 0.0),
            foot: vec3(65.0, 0.0, -85.0),
        },
    ],
    ..DOWN
};
/// Propped on the elbows, with one shin in the air.
const ON_THE_BELLY: Posture = Posture {
    hips: vec3(0.0, 0.115, 0.15),
    pelvis: vec3(0.0, 82.0, 0.0),
    chest: vec3(0.0, 58.0, 0.0),
    head: vec3(0.0, 16.0, 0.0),
    shrug: 0.025,
    arms: [Arm::to(0.07, 0.36, 0.36, 12.0).hand(20.0, 10.0, 0.45); 2],
    legs: [
        Leg {
            ankle: vec3(0.1, 0.46, -0.34),
            knee: vec3(0.1, -1.0, 0.2),
            foot: vec3(0.0, 200.0, 0.0),
        },
        Leg {
            ankle: vec3(0.13, 0.1, -0.685),
            knee: vec3(1.0, -0.7, 0.0),
            foot: vec3(0.0, 135.0, 0.0),
        },
    ],
    face: Expression::PLEASED,
    ..DOWN
};

pub fn posture(cue: &Cue) -> Posture {
    let (way, breath) = (Lying::of(cue.manner), cue.wave(Whim::Breath, 4.6));
    let mut posture = way.still();
    match way {
        Lying::Back => posture.legs[LEFT].knee.x += 0.25 * cue.drift(Whim::Weight, 5.0, 2.5),
        Lying::Side => {}
        Lying::Belly => {
            posture.legs[LEFT].ankle += cue.wave(Whim::Gesture, 2.6) * vec3(0.0, 0.025, 0.1);
            posture.head.x += 22.0 * cue.drift(Whim::Glance, 5.0, 1.0);
        }
    }
    posture.hips += Vec3::Y * 0.004 * breath;
    posture.shrug += 0.005 * breath;
    posture
}
