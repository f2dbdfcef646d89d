//! Talking with the hands, and what listening and laughing do to the head and the trunk.

use glam::vec3;

use super::cue::{Cue, Whim};
use super::manner::choose;
use crate::expression::Expression;
use crate::mix::{Mix, ramp, wave};
use crate::posture::{Arm, LEFT, Posture, RIGHT};

const OFFERING: Arm = Arm::to(0.27, 0.06, 0.27, 8.0).hand(-62.0, -14.0, 0.12);
const SHAPING: Arm = Arm::to(0.16, 0.14, 0.29, 22.0).hand(0.0, -12.0, 0.22);
const CHOPPING: Arm = Arm::to(0.13, 0.15, 0.31, 16.0).hand(8.0, -4.0, 0.05);
const SWEEPING: Arm = Arm::to(0.45, 0.16, 0.24, 4.0).hand(-48.0, -18.0, 0.08);
const PINCHING: Arm = Arm::to(0.16, 0.29, 0.25, 12.0).hand(-25.0, 10.0, 0.7);
const CALMING: Arm = Arm::to(0.21, 0.12, 0.3, 25.0).hand(76.0, -36.0, 0.1);
const ON_HEART: Arm = Arm::to(0.07, 0.19, 0.16, 35.0).hand(0.0, 25.0, 0.15);
/// The leading hand, and the other if it joins in, from the smallest gesture to the grandest.
const GESTURES: [(Arm, Option<Arm>); 9] = [
    (ON_HEART, None),
    (SHAPING, None),
    (OFFERING, None),
    (CHOPPING, None),
    (SHAPING, Some(SHAPING)),
    (PINCHING, None),
    (CALMING, Some(CALMING)),
    (OFFERING, Some(OFFERING)),
    (SWEEPING, Some(OFFERING)),
];
/// The seconds from one stressed word to the next.
const STRESS: f32 = 0.46;

/// From 0 to 1, as they come down on a word. Not every word gets it.
fn stress(cue: &Cue) -> f32 {
    let weight = cue.manner.roll(Whim::Speech, cue.occasion(Whim::Timing, STRESS));
    ramp(0.2, 0.8, weight) * 0.5 * (1.0 - cue.wave(Whim::Timing, STRESS))
}

/// `idle` is how far the hands have nothing more telling to do.
pub fn gesture(posture: &mut Posture, cue: &Cue, idle: f32) {
    let (manner, feeling) = (cue.manner, &cue.feeling);
    let share = ramp(0.0, 1.0, feeling.speaking) * posture.free_hands * idle;
    if share < 1e-3 {
        return;
    }
    let size = 0.65 + 0.4 * manner.energy + 0.3 * feeling.pride + 0.5 * feeling.annoyed;
    let (stress, wander) = (size * stress(cue), size * cue.drift(Whim::Weight, 0.9, 0.9));
    // A gesture is made to the listener, however the trunk leans.
    let alive = |arm: Arm| {
        let out = ramp(0.16, 0.26, arm.wrist.z);
        let arm = arm.shifted(
            0.03 * out * wander,
            out * (0.07 * (size - 0.7) - 0.06 * stress),
            0.02 * out * stress,
        );
        Arm { flex: arm.flex + 12.0 * out * stress, ..arm }.raised(0.8 * out * posture.chest.y)
    };
    let led_by = |lead: usize| {
        cue.vary(Whim::Gesture, 1.9, 0.55, |roll| {
            let (first, second) = choose(&GESTURES, roll * (0.75 + 0.25 * manner.energy));
            let mut arms = posture.arms;
            arms[lead] = alive(first);
            arms[1 - lead] = second.map_or(arms[1 - lead], alive);
            arms
        })
    };
    let mut arms = led_by(manner.lead);
    if manner.lead == RIGHT && feeling.holding > 1e-3 {
        arms = arms.mix(led_by(LEFT), feeling.holding);
    }
    posture.arms = posture.arms.mix(arms, share);
}

/// What speaking, listening and laughing do to the head and the trunk.
pub fn converse(posture: &mut Posture, cue: &Cue) {
    let (manner, feeling) = (cue.manner, &cue.feeling);
    if feeling.speaking > 1e-3 {
        let (stress, turn) = (stress(cue), cue.drift(Whim::Gesture, 1.9, 0.6));
        posture.head += feeling.speaking * vec3(5.0 * turn, 6.0 * stress - 3.0, 5.0 * turn);
        posture.chest += feeling.speaking * vec3(3.0 * turn, 2.0 + 1.6 * stress, -1.5 * turn);
        posture.shrug += 0.014 * feeling.speaking * ramp(0.5, 1.0, turn);
    }
    if feeling.listening > 1e-3 {
        const NODDING: f32 = 1.3;
        let since = cue.since_urge(Whim::Speech, 4.5, NODDING);
        let agrees = ramp(0.0, 0.2, since) - ramp(0.4, NODDING, since);
        let nod = agrees * (1.0 - wave(since / 0.45));
        // The annoyed shake their head instead.
        let doubt = ramp(0.3, 0.6, feeling.annoyed);
        let tilt = 6.0 * cue.drift(Whim::Seat, 6.0, 1.2);
        let shake = 9.0 * doubt * (nod - agrees);
        posture.head += feeling.listening * vec3(shake, 5.0 * (1.0 - doubt) * nod, tilt);
    }
    if feeling.laughing > 1e-3 {
        let shake = cue.wave(Whim::Breath, 0.23);
        // Some throw their head back, and the shy double up.
        let back = (1.6 * manner.bounce - 0.4 + feeling.pride).clamp(-1.0, 1.0);
        posture.head.y += feeling.laughing * (1.5 * shake - 17.0 * back);
        posture.chest.y += feeling.laughing * (0.8 * shake + 1.0 - 9.0 * back);
        posture.shrug += feeling.laughing * 0.006 * (2.0 + shake);
        let laughing = Expression { gaze: posture.face.gaze, ..Expression::LAUGHING };
        posture.face = posture.face.mix(laughing, feeling.laughing);
    }
}
