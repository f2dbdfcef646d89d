//! Sitting back onto a seat. The head stays over the feet until the seat bears the weight, and the
//! hands brace on the knees.

use glam::vec3;

use crate::mix::{Mix, ramp};
use crate::motion::cue::Cue;
use crate::motion::touch::Touch;
use crate::posture::{LEFT, Posture, RIGHT};

pub fn posture(standing: &Posture, seated: &Posture, depth: f32, cue: &Cue) -> Posture {
    let mut posture = standing.shaded_into(*seated, ramp(0.1, 0.9, depth));
    posture.hips.y = standing.hips.y.mix(seated.hips.y, ramp(0.04, 0.72, depth));
    posture.hips.z =
        standing.hips.z.mix(seated.hips.z, ramp(-0.1, 0.78, depth) * ramp(0.0, 0.2, depth));
    posture.legs = standing.legs.mix(seated.legs, ramp(0.68, 1.0, depth));

    let effort = 1.0 + 0.25 * cue.manner.age + 0.2 * (cue.feeling.tired - cue.manner.fitness);
    let bow = effort * (ramp(0.0, 0.48, depth) - ramp(0.55, 1.0, depth));
    posture.pelvis.y += 33.0 * bow;
    posture.chest.y += 42.0 * bow;
    posture.head += vec3(-0.6 * posture.head.x, 17.0, 0.0) * bow;
    posture.hair.z += 0.03 * bow;

    let braced = [LEFT, RIGHT].map(|side| Touch::thigh(&posture, side, 0.72).arm(50.0, 0.3));
    posture.arms = standing.arms.mix(braced, ramp(0.0, 0.42, depth));
    posture.arms = posture.arms.mix(seated.arms, ramp(0.72, 1.0, depth));
    posture
}
