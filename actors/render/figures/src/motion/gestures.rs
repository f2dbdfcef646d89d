//! The gestures that mean something: a wave, a shrug, a nod. Only free hands take part.

use content::{Gesture, Pose};
use glam::{Vec3, Vec3Swizzles, vec3};

use super::cue::Cue;
use super::speaking::{Act, GESTURE_SECONDS};
use super::subject::Subject;
use crate::bone::Bone;
use crate::expression::Expression;
use crate::mix::{Mix, ramp, wave};
use crate::posture::{Arm, LEFT, Posture, RIGHT, SHOULDER, SIDES};

/// The seconds in which a gesture is taken up, and let go.
const EASING: (f32, f32) = (0.45, 0.55);
/// Metres from the shoulder to the wrist of an arm that points.
const POINTING: f32 = 0.49;

const WAVING: Arm = Arm::to(0.37, 0.5, 0.17, 22.0).hand(78.0, -8.0, 0.05);
const PALM_UP: Arm = Arm::to(0.38, 0.11, 0.2, 2.0).hand(-72.0, -22.0, 0.08);
const BECKONING: Arm = Arm::to(0.28, 0.27, 0.36, 8.0).hand(-70.0, 20.0, 0.25);
const WAGGING: Arm = Arm::to(0.24, 0.32, 0.33, 14.0).hand(15.0, -6.0, 0.72);
const HELD_OUT: Arm = Arm::to(0.15, 0.1, 0.42, 8.0).hand(-72.0, -10.0, 0.1);
const ON_BELLY: Arm = Arm::to(0.06, 0.04, 0.18, 38.0).hand(0.0, 22.0, 0.2);
const WARDING: Arm = Arm::to(0.28, 0.15, 0.28, 20.0).hand(76.0, -38.0, 0.08);

/// What a gesture asks of the body at one instant. Turns are in degrees.
#[derive(Default)]
struct Shape {
    arm: Option<Arm>,
    other_arm: Option<Arm>,
    head: Vec3,
    chest: Vec3,
    shrug: f32,
    face: Option<Expression>,
}

/// `aim` is the way to what is meant, as the left arm would have it.
fn shape(gesture: Gesture, seconds: f32, aim: Vec3) -> Shape {
    let (beat, none) = (|period: f32| wave(seconds / period), Shape::default());
    match gesture {
        Gesture::Wave => Shape {
            arm: Some(WAVING.shifted(0.06 * beat(0.5), -0.01 * beat(0.5), 0.0)),
            head: vec3(0.0, -4.0, 0.0),
            face: Some(Expression::PLEASED),
            ..none
        },
        Gesture::Shrug => Shape {
            arm: Some(PALM_UP),
            other_arm: Some(PALM_UP),
            head: vec3(0.0, -2.0, 9.0),
            shrug: 0.05 * (1.0 - 0.7 * ramp(0.8, 1.4, seconds)),
            face: Some(Expression::DOUBTFUL),
            ..none
        },
        Gesture::Point => {
            // Never above the shoulder, where a straight arm would read as a salute.
            let turn = aim.x.atan2(aim.z).clamp(-0.45, 1.6);
            let dip = aim.y.atan2(aim.xz().length()).clamp(-0.7, -0.12);
            let way = vec3(turn.sin() * dip.cos(), dip.sin(), turn.cos() * dip.cos());
            let arm = Arm { wrist: SHOULDER + POINTING * way, ..Arm::HANGING };
            Shape { arm: Some(arm.hand(10.0, 0.0, 0.55)), ..none }
        }
        Gesture::Nod => Shape { head: vec3(0.0, 7.0 * (1.0 - beat(0.62)), 0.0), ..none },
        Gesture::Shake => Shape {
            arm: Some(WARDING.shifted(0.03 * beat(0.6), 0.0, 0.0)),
            head: vec3(15.0 * beat(0.6), 3.0, 0.0),
            ..none
        },
        Gesture::Beckon => {
            let pull = 0.5 - 0.5 * beat(0.65);
            let arm = BECKONING.shifted(0.0, 0.1 * pull, -0.12 * pull);
            Shape { arm: Some(arm.hand(-70.0, 40.0 * pull, 0.1 + 0.5 * pull)), ..none }
        }
        Gesture::Laugh => Shape {
            arm: Some(ON_BELLY),
            head: vec3(0.0, 1.5 * beat(0.23) - 15.0, 0.0),
            chest: vec3(0.0, beat(0.23) - 7.0, 0.0),
            shrug: 0.006 * (2.0 + beat(0.23)),
            face: Some(Expression::LAUGHING),
            ..none
        },
        Gesture::Scold => Shape {
            arm: Some(WAGGING.shifted(0.0, -0.025 * beat(0.36), 0.025 * beat(0.36))),
            other_arm: Some(Arm::ON_HIP),
            chest: vec3(0.0, 7.0, 0.0),
            face: Some(Expression::new(-0.6, 0.0, 0.62, -0.5, -0.6)),
            ..none
        },
        Gesture::Offer => Shape { arm: Some(HELD_OUT), chest: vec3(0.0, 4.0, 0.0), ..none },
    }
}

/// How far it has the body, from 0 to 1.
pub fn share(act: Act) -> f32 {
    ramp(0.0, EASING.0, act.seconds) * ramp(0.0, EASING.1, GESTURE_SECONDS - act.seconds)
}

/// `taken` says how far each hand is busy, from 0 to 1.
pub fn lay_over(
    posture: &mut Posture,
    cue: &Cue,
    (act, subject): (Act, &Subject),
    ground: &Bone,
    taken: [f32; 2],
) {
    let share = share(act);
    let way = act.towards.map_or(Vec3::Z, |at| ground.axes.mul_transpose_vec3(at - subject.eyes()));
    let nearer = if way.x > 0.0 { LEFT } else { RIGHT };
    let is_aside = act.gesture == Gesture::Point && way.x.abs() > way.z;
    let lead = if is_aside { nearer } else { cue.manner.lead };
    let is_lying = subject.body.stance.pose == Pose::Lie;
    for (side, part) in [(lead, 1.0), (1 - lead, taken[lead])] {
        let shape = shape(act.gesture, act.seconds, way * vec3(SIDES[side], 1.0, 1.0));
        // The other hand stands in for a busy one, or else does its own part.
        let free = share * (1.0 - taken[side]) * f32::from(!is_lying);
        let arm = &mut posture.arms[side];
        *arm = shape.other_arm.map_or(*arm, |it| arm.mix(it, free * (1.0 - part)));
        *arm = shape.arm.map_or(*arm, |it| arm.mix(it, free * part));
    }
    let Shape { head, chest, shrug, face, .. } = shape(act.gesture, act.seconds, way);
    posture.head += share * head;
    posture.chest += share * chest;
    posture.shrug += share * shrug;
    if let Some(face) = face {
        posture.face = posture.face.mix(Expression { gaze: posture.face.gaze, ..face }, share);
    }
}
