//! Starting, stopping and turning: the trunk leans into it, the head leads and the arms follow through.

use glam::{Vec2, vec3};

use super::walk::Travel;
use crate::mix::ramp;
use crate::posture::{Posture, SIDES};

/// Degrees of lean for each m/s by which the trunk lags, and the most to the side and ahead.
const LEANING: f32 = 24.0;
const FURTHEST: Vec2 = Vec2::new(17.0, 21.0);

/// As it is when small, and never beyond `most`.
fn bounded(value: f32, most: f32) -> f32 {
    value / (1.0 + (value / most).powi(2)).sqrt()
}

pub fn lay_over(posture: &mut Posture, travel: &Travel) {
    let afoot = 1.0 - posture.keeps_legs;
    let (push, turning) = (afoot * LEANING * travel.surge, afoot * travel.turning);
    if push.length_squared() + turning.abs() < 1e-3 {
        return;
    }
    // A bend is a change of speed too, so they bank into it.
    let lean = Vec2::new(bounded(push.x, FURTHEST.x), bounded(push.y, FURTHEST.y));
    // To brake they sit back more than they lean back.
    let braking = lean.y.min(0.0).powi(2) / FURTHEST.y;
    let tilt = vec3(0.0, lean.y + 0.55 * braking, -lean.x);
    let sunk = 1e-4 * lean.length_squared() + 0.002 * braking;
    posture.hips += vec3(0.0045 * lean.x, -sunk, 0.003 * lean.y);
    posture.pelvis += 0.55 * tilt;
    posture.chest += tilt + vec3(bounded(4.5 * turning, 14.0), 0.0, 0.0);
    posture.head += 0.35 * tilt + vec3(bounded(16.0 * turning, 38.0), 0.0, 0.0);
    posture.hair -= 0.002 * vec3(lean.x, 0.0, lean.y);

    let whirl = bounded(turning, 4.0);
    for (arm, side) in posture.arms.iter_mut().zip(SIDES) {
        let loose = ramp(0.0, 0.15, -arm.wrist.y);
        let swing = -0.003 * lean.y + 0.004 * braking + 0.02 * side * whirl;
        let out = 0.003 * whirl * whirl;
        *arm = arm.shifted(loose * out, loose * 1.2 * swing * swing, loose * swing);
    }
}
