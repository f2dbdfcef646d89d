//! Whether bones keep their length, and knees and elbows bend the right way.

use glam::Vec3;

use super::Reading;
use super::joints::{self, Joint, greatest};
use crate::skeleton::{ARM_BONES, LEG_BONES, Skeleton, elbow_direction};

/// The middle of the half circle in which a shoulder can swing its elbow, in degrees of flare.
const EASY_FLARE: f32 = 45.0;

/// By how much the worst bone of a limb is too long or too short.
pub fn stretch(bones: &Skeleton) -> Reading {
    let limbs = joints::limbs(bones);
    let due = [ARM_BONES, ARM_BONES, LEG_BONES, LEG_BONES];
    let misfits = limbs.iter().zip(due).flat_map(|(limb, lengths)| {
        [0, 1].map(|bone| {
            let length = limb[bone].at.distance(limb[bone + 1].at);
            ((length - lengths[bone] * bones.chest.scale).abs(), limb[bone + 1])
        })
    });
    greatest(limbs[0][0], misfits)
}

/// Each knee and elbow that stands out of its limb's line on the wrong side, and how far. The right
/// side is told by the trunk, not by the limb's own frames.
pub fn bent_backwards(bones: &Skeleton) -> impl Iterator<Item = Reading> + use<> {
    let bend = |[root, middle, tip]: [Joint; 3], due: &dyn Fn(Vec3) -> Vec3| {
        let aim = (tip.at - root.at).normalize_or_zero();
        (-(middle.at - root.at).dot(due(aim)), middle)
    };
    let elbow = |aim: Vec3, side: f32| {
        let (mirror, chest) = (Vec3::ONE.with_x(side), bones.chest.axes);
        chest * (mirror * elbow_direction(mirror * chest.mul_transpose_vec3(aim), EASY_FLARE))
    };
    let knee = |aim: Vec3| aim.cross(bones.pelvis.axes.x_axis).normalize_or_zero();
    let [left_arm, right_arm, left_leg, right_leg] = joints::limbs(bones);
    let bends = [
        bend(left_arm, &|aim| elbow(aim, 1.0)),
        bend(right_arm, &|aim| elbow(aim, -1.0)),
        bend(left_leg, &knee),
        bend(right_leg, &knee),
    ];
    bends.into_iter().filter(|(metres, _)| *metres > 0.0)
}
