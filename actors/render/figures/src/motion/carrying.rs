//! A drink or food in the right hand, raised to the mouth now and then, and a load on the back.

use content::Held;
use glam::{Vec2, Vec3, vec3};

use super::cue::{Cue, Whim};
use super::momentum::Momentum;
use super::touch::{Touch, bringing};
use crate::look::Look;
use crate::mix::{Mix, mix_numbers, ramp};
use crate::posture::{Arm, Posture, RIGHT};

const HOLDING: Arm = Arm::to(0.16, 0.09, 0.24, 17.0).hand(0.0, 10.0, 0.68);
const DRINKING: Arm = Arm::to(0.07, 0.445, 0.272, 22.0).hand(-8.0, 8.0, 0.68);
const EATING: Arm = Arm::to(0.075, 0.36, 0.235, 20.0).hand(-8.0, 8.0, 0.62);
/// Seconds from lifting the hand to having it down again.
const MOUTHFUL: f32 = 2.8;
/// The middle of a fist in the hand's frame, and the lips in the head's.
const FIST: Vec3 = vec3(0.038, -0.085, 0.0);
const LIPS: [f32; 3] = [0.0, -0.066, 0.102];
/// The share of what the arm would be doing otherwise that still shows.
const LIVELINESS: f32 = 0.15;

pub fn lay_over(posture: &mut Posture, cue: &Cue, look: &Look, momentum: &Momentum) {
    posture.pelvis.y += 3.0 * momentum.load;
    posture.chest.y += 7.0 * momentum.load;
    let grip = ramp(0.0, 1.0, momentum.grip);
    if grip == 0.0 {
        return;
    }
    let eats = momentum.gripped == Some(Held::Food);
    let (at_mouth, period, tilt, lip) = if eats {
        (EATING, 7.0, 5.0, look.kit.food.lip())
    } else {
        (DRINKING, 15.0, -18.0, look.kit.drink.lip())
    };
    let since = cue.since_urge(Whim::Sip, period, MOUTHFUL);
    let feeling = &cue.feeling;
    let raised = ramp(0.0, 0.8, since) - ramp(MOUTHFUL - 0.8, MOUTHFUL, since);
    let raised = raised * grip * (1.0 - feeling.speaking) * (1.0 - 0.5 * feeling.laughing);
    posture.head = posture.head.lerp(posture.chest + Vec3::Y * tilt, raised);

    // It is held level, however the trunk leans.
    let level = HOLDING.raised(0.7 * posture.chest.y);
    let mut arm = Arm { wrist: level.wrist.lerp(posture.arms[RIGHT].wrist, LIVELINESS), ..level };
    if raised > 0.0 {
        let lips = Touch::head(posture, RIGHT, LIPS, [0.0; 3]).at;
        let sipping = bringing(at_mouth, FIST - Vec3::Z * lip, lips);
        arm = mix_numbers(arm, sipping, raised);
    }
    posture.arms[RIGHT] = posture.arms[RIGHT].mix(arm, grip);

    let face = &mut posture.face;
    let chewing = if eats { 0.1 + 0.1 * cue.wave(Whim::Speech, 0.45) } else { face.gape };
    face.gape = chewing.mix(0.3, raised);
    face.smile = face.smile.mix(0.0, raised);
    face.lids *= 1.0 - 0.5 * raised;
    face.gaze = face.gaze.lerp(Vec2::ZERO, raised);
}
