//! On the ground: cross-legged, hugging the knees, leaning back on the hands, or with one knee up.

use glam::{Vec3, vec3};

use super::idling::alive;
use crate::expression::Expression;
use crate::motion::cue::{Cue, Whim};
use crate::motion::manner::choose;
use crate::motion::touch::Touch;
use crate::posture::{Arm, LEFT, Leg, Posture, RIGHT};

const SEATED: Posture =
    Posture { hips: vec3(0.0, 0.115, -0.15), keeps_legs: 1.0, ..Posture::UPRIGHT };
const DRAWN_UP: Leg = Leg { knee: vec3(0.25, 1.0, 0.3), ..Leg::flat(0.13, 0.34, 14.0) };
const FOLDED: Leg = Leg {
    ankle: vec3(-0.07, 0.06, 0.1),
    knee: vec3(1.0, 0.25, 0.6),
    foot: vec3(-60.0, 15.0, -60.0),
};

const CROSS_LEGGED: Posture = Posture {
    pelvis: vec3(0.0, -12.0, 0.0),
    chest: vec3(0.0, 10.0, 0.0),
    legs: [Leg { ankle: vec3(-0.09, 0.06, 0.22), knee: vec3(1.0, 0.15, 0.4), ..FOLDED }, FOLDED],
    free_hands: 1.0,
    ..SEATED
};
const HUGGING: Posture = Posture {
    pelvis: vec3(0.0, -22.0, 0.0),
    chest: vec3(0.0, 13.0, 0.0),
    legs: [Leg { knee: vec3(0.03, 1.0, 0.3), ..Leg::flat(0.085, 0.27, 8.0) }; 2],
    ..SEATED
};
const LEANING_BACK: Posture = Posture {
    pelvis: vec3(0.0, -46.0, 0.0),
    chest: vec3(0.0, -32.0, 0.0),
    head: vec3(0.0, -7.0, 0.0),
    shrug: 0.02,
    legs: [
        DRAWN_UP,
        Leg {
            ankle: vec3(0.14, 0.07, 0.67),
            knee: vec3(0.2, 1.0, 0.0),
            foot: vec3(20.0, -55.0, 0.0),
        },
    ],
    ..SEATED
};
const ONE_KNEE_UP: Posture = Posture {
    pelvis: vec3(0.0, -30.0, 4.0),
    chest: vec3(-12.0, -8.0, 12.0),
    head: vec3(0.0, 2.0, 2.0),
    legs: [Leg { knee: vec3(0.35, 1.0, 0.3), ..Leg::flat(0.17, 0.3, 20.0) }, FOLDED],
    ..SEATED
};

/// The body, and the hands, which find their places once it has turned and breathed.
type Way = (&'static Posture, fn(&Posture) -> [Arm; 2]);

const WAYS: [Way; 5] = [
    (&CROSS_LEGGED, |it| [on_thigh(it, LEFT, 0.8), on_thigh(it, RIGHT, 0.8)]),
    (&CROSS_LEGGED, |it| [on_thigh(it, LEFT, 0.85), Arm::to(0.1, 0.0, 0.25, 35.0)]),
    (&HUGGING, |it| [round_the_shins(it, LEFT, 0.38), round_the_shins(it, RIGHT, 0.31)]),
    (&LEANING_BACK, |it| [prop(it, LEFT, 0.28, -0.58), prop(it, RIGHT, 0.28, -0.58)]),
    (&ONE_KNEE_UP, |it| [over_the_knee(it), prop(it, RIGHT, 0.38, -0.34)]),
];
const FACES: [Expression; 4] =
    [Expression::CALM, Expression::PLEASED, Expression::PLEASED, Expression::BLISSFUL];

fn on_thigh(posture: &Posture, side: usize, share: f32) -> Arm {
    Touch::thigh(posture, side, share).arm(25.0, 0.35)
}

/// An arm whose wrist is at a point over the ground.
fn reaching(posture: &Posture, side: usize, at: [f32; 3], flare: f32) -> Arm {
    Arm { wrist: Touch::ground(posture, side, at, [0.0, -1.0, 0.0]).at, flare, ..Arm::HANGING }
}

fn round_the_shins(posture: &Posture, side: usize, height: f32) -> Arm {
    reaching(posture, side, [0.075, height, 0.25], 75.0).hand(15.0, 55.0, 0.35)
}

fn over_the_knee(posture: &Posture) -> Arm {
    reaching(posture, LEFT, [0.2, 0.51, 0.22], 45.0).hand(70.0, 45.0, 0.25)
}

fn prop(posture: &Posture, side: usize, out: f32, ahead: f32) -> Arm {
    reaching(posture, side, [out, 0.03, ahead], 20.0).hand(-30.0, -60.0, 0.1)
}

pub fn posture(cue: &Cue) -> Posture {
    let face = cue.vary(Whim::Face, 6.0, 0.8, |roll| choose(&FACES, roll));
    let sway = Vec3::Z * 2.5 * cue.drift(Whim::Weight, 6.0, 2.0);
    cue.vary(Whim::Seat, 45.0, 2.2, |roll| {
        let (body, hands) = choose(&WAYS, roll);
        let posture = alive(Posture { chest: body.chest + sway, face, ..*body }, cue, 35.0);
        Posture { arms: hands(&posture), ..posture }
    })
}
