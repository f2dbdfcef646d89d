//! Sitting down at a beer table: one leg over the bench, down astride it, and the other leg after.

use glam::{Vec3, vec3};

use crate::mix::{Mix, ramp};
use crate::motion::cue::Cue;
use crate::motion::poses::sit::{TABLE_EDGE, TABLE_TOP};
use crate::motion::touch::Touch;
use crate::posture::{Arm, LEFT, Leg, Posture, RIGHT};

/// The degrees by which they turn to their right, along the bench.
const SIDEWAYS: f32 = 62.0;
/// Metres above the bench at which a sole passes.
const CLEARANCE: f32 = 0.06;

pub fn posture(standing: &Posture, seated: &Posture, depth: f32, cue: &Cue) -> Posture {
    let between = |from: f32, to: f32| ramp(from, to, depth);
    let astride = between(0.0, 0.24) - between(0.66, 0.98);
    let steadily = |from: f32, to: f32| ((depth - from) / (to - from)).clamp(0.0, 1.0);
    let (first, second) = (steadily(0.04, 0.42), steadily(0.6, 0.98));
    let sinking = between(0.4, 0.62);

    let mut posture = standing.shaded_into(*seated, between(0.35, 0.8));
    posture.hips.y = (standing.hips.y - 0.03 * astride).mix(seated.hips.y, sinking);
    posture.hips.z =
        standing.hips.z.mix(seated.hips.z, 0.25 * between(0.0, 0.2) + 0.75 * between(0.22, 0.56));
    // They bow to sit, and lean back to get the second knee up.
    let (bow, back) =
        (between(0.2, 0.48) - between(0.5, 0.7), between(0.58, 0.76) - between(0.8, 1.0));
    let turn = Vec3::X * -SIDEWAYS * astride;
    posture.pelvis += turn + Vec3::Y * (20.0 * bow - 14.0 * back);
    posture.chest += 0.7 * turn + Vec3::Y * (28.0 * bow - 14.0 * back);
    posture.head = posture.head.lerp(0.6 * turn + Vec3::Y * 26.0, astride);

    let inside = Leg { knee: vec3(-0.75, 0.2, 0.7), ..Leg::flat(-0.2, 0.27, -45.0) };
    let outside = Leg {
        knee: vec3(1.0, 0.2, 0.1),
        ..Leg::flat(0.14, standing.legs[RIGHT].ankle.z + 0.05, 62.0)
    };
    let height = cue.seat + CLEARANCE;
    let over = swung_over(standing.legs[LEFT], inside, first, vec3(-0.3, height, 0.0));
    let waiting = standing.legs[RIGHT].mix(outside, between(0.4, 0.56));
    posture.legs = [
        over.mix(seated.legs[LEFT], between(0.85, 1.0)),
        swung_over(waiting, seated.legs[RIGHT], second, vec3(0.32, height, 0.0)),
    ];
    posture.legs[RIGHT].knee = posture.legs[RIGHT].knee.lerp(vec3(1.0, 0.4, 0.5), 0.8 * astride);

    let table = [0.1, cue.seat + TABLE_TOP, TABLE_EDGE + 0.06];
    let propped = Touch::ground(&posture, LEFT, table, [0.0, -1.0, 0.0]).arm(45.0, 0.15);
    let moving =
        [Arm::SWINGING.mix(propped, between(0.2, 0.46)), Arm::SWINGING.shifted(0.06, 0.1, 0.02)];
    posture.arms = standing.arms.mix(moving, between(0.0, 0.2)).mix(seated.arms, between(0.8, 1.0));
    posture
}

/// Up first, across and down last. `detour` is how far it is out of its straight way at the top.
fn swung_over(from: Leg, to: Leg, share: f32, detour: Vec3) -> Leg {
    let up = ramp(0.0, 0.36, share) - ramp(0.64, 1.0, share);
    let Vec3 { x, y, z } = detour * up;
    let leg = from.mix(to, ramp(0.24, 0.76, share)).shifted(x, y, z);
    Leg { knee: leg.knee + Vec3::Y * up, ..leg }
}
