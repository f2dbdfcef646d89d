//! What drink does to standing and walking: the trunk goes first, and the feet go after it.

use glam::{Vec2, Vec3, vec3};

use super::cue::{Cue, Whim};
use super::walk::Travel;
use crate::mix::{Mix, ramp};
use crate::posture::{Posture, SIDES};

/// Metres by which a drunk strays to either side of their way.
const WEAVING: f32 = 0.25;

/// To their left and forwards, about from -1 to 1, as it will be in some `seconds`.
fn lurch(cue: &Cue, seconds: f32) -> Vec2 {
    let cue = Cue { seconds: cue.seconds + f64::from(seconds), ..*cue };
    let across = 0.6 * cue.wave(Whim::Weight, 3.7) + 0.4 * cue.wave(Whim::Sip, 1.7);
    Vec2::new(across, 0.6 * cue.wave(Whim::Nod, 4.6) + 0.3 * cue.wave(Whim::Hands, 2.1))
}

/// Metres to their left of where the world has them, as they walk.
pub fn weave(cue: &Cue) -> f32 {
    let reeling = cue.feeling.reeling;
    if reeling < 1e-3 { 0.0 } else { WEAVING * reeling * cue.wave(Whim::Weight, 3.7) }
}

pub fn lay_over(posture: &mut Posture, cue: &Cue, travel: &Travel) {
    let (reeling, stepping) = (cue.feeling.reeling, travel.stepping);
    if reeling < 1e-3 {
        return;
    }
    let [leading, now, late] = [0.35, 0.0, -0.3].map(|seconds| reeling * lurch(cue, seconds));
    let tilt = |lurch: Vec2| vec3(0.0, lurch.y, -lurch.x);
    posture.head += 11.0 * tilt(late) + vec3(7.0 * late.x, 5.0 * reeling, 0.0);
    // Whoever has their hands on something steadies themselves by it.
    let afoot = 1.0 - posture.keeps_legs;
    posture.chest += 2.5.mix(10.0, afoot) * tilt(leading) + Vec3::X * 6.0 * afoot * now.y;
    posture.pelvis += afoot * 3.0 * tilt(leading);
    posture.shrug -= 0.008 * reeling;

    // On the spot they drift off their feet, which have to catch them.
    let caught = |fade: f32| {
        let drift = Vec2::new(cue.drift(Whim::Seat, 3.9, fade), cue.drift(Whim::Face, 5.3, fade));
        0.13 * drift * ramp(0.35, 1.0, reeling) * (1.0 - stepping)
    };
    let (hips, feet) = (
        caught(0.9) + 0.055 * now,
        caught(1.1) + 0.15 * stepping * (1.0 - 0.6 * travel.pumping) * leading.with_y(0.0),
    );
    posture.hips += afoot * vec3(hips.x, -0.018 * reeling * (1.0 + now.y), hips.y);
    for (index, side) in SIDES.into_iter().enumerate() {
        let wide = 0.045 * reeling;
        let leg = &mut posture.legs[index];
        *leg = leg.shifted(afoot * (wide + side * feet.x), 0.0, afoot * feet.y);
        // An arm that hangs goes on hanging, and the far one flies out for balance.
        let arm = &mut posture.arms[index];
        let loose = afoot * ramp(0.05, 0.15, -arm.wrist.y);
        let out =
            (side * leading.x).max(0.0).powi(2) * 0.07 + (side * now.x).min(0.0).powi(2) * 0.2;
        *arm = arm.shifted(loose * (out + wide), loose * 1.8 * out * out, loose * 0.09 * late.y);
    }
}
