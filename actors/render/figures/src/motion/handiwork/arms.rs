//! Fits an arm to a grasp, with the wrist as straight as that allows.

use glam::{Mat3, Quat, Vec3};

use super::grasp::Grasp;
use crate::bone::Bone;
use crate::look::Build;
use crate::mix::{Mix, arch, ramp, soft_max};
use crate::posture::Posture;
use crate::skeleton::{ARM_BONES, Limb, elbow_direction, shoulder, two_bones};

/// Metres from shoulder to wrist from which the shoulder goes along, and by how many at the most.
const STRETCHING: (f32, f32) = (0.48, 0.065);
/// The most metres between them, and those before that from which the hand begins to fall short.
const FULL_STRETCH: (f32, f32) = (0.542, 0.04);
/// The share of the way to lying square on a handle, and flat on a face, that the wrist bends.
const SQUARE: f32 = 0.72;
const FLAT: f32 = 0.8;

/// An arm that would be doing something else.
struct Loose<'a> {
    limb: &'a Limb,
    chest: &'a Bone,
    build: &'a Build,
    shrug: f32,
}

/// `limb` is the arm as the posture has it, and the grasp is in the world.
pub fn fit(
    limb: &Limb,
    posture: &Posture,
    side: usize,
    grasp: &Grasp,
    (chest, build): (&Bone, &Build),
) -> Limb {
    let loose = Loose { limb, chest, build, shrug: posture.shrug };
    let middle = grasp.middle(limb.side) * chest.scale;
    let mut wrist = grasp.at.move_towards(limb.root, middle.length());
    let mut bend = Quat::IDENTITY;
    for _ in 0..4 {
        let forearm = loose.reaching(wrist, grasp.flare, 1.0).lower.axes;
        let hand = hand_axes(&forearm, grasp, limb.side);
        wrist = wrist.lerp(grasp.at - hand * middle, 0.85);
        bend = Quat::from_mat3(&(forearm.transpose() * hand));
    }

    // A straight line would lead through the shoulder, so the hand goes round the front.
    let (share, from) = (grasp.share, limb.tip.origin);
    let [before, after] = [from, wrist].map(|it| (it - limb.root).normalize_or_zero());
    let detour = 0.12 * (1.0 - before.dot(after)) * arch(share) * chest.axes.z_axis;
    let flare = posture.arms[side].flare.mix(grasp.flare, share);
    let mut arm = loose.reaching(from.lerp(wrist, share) + detour, flare, share);
    let unbent = Quat::from_mat3(&(limb.lower.axes.transpose() * limb.tip.axes));
    arm.tip.axes = arm.lower.axes * Mat3::from_quat(unbent.slerp(bend, share).normalize());
    arm
}

impl Loose<'_> {
    /// At a `share` of 0 its shoulder and its elbow keep to what they were doing.
    fn reaching(&self, wrist: Vec3, flare: f32, share: f32) -> Limb {
        let Self { limb, chest, .. } = *self;
        let mirror = Vec3::ONE.with_x(limb.side);
        let wrist = chest.local(wrist) * mirror;
        let root = shoulder(wrist, self.shrug, self.build);
        let (aim, length) = (wrist - root).normalize_and_length();
        let stretch = soft_max(length - STRETCHING.0, 0.0, 0.06);
        let along = STRETCHING.1 * (0.7 * stretch / STRETCHING.1).tanh();
        let short = soft_max(length - along - FULL_STRETCH.0, 0.0, FULL_STRETCH.1);

        let root = limb.root.lerp(chest.point((root + aim * along) * mirror), share);
        let wrist = chest.point((wrist - aim * short * share) * mirror);
        let pole = chest.axes * (elbow_direction(aim, flare) * mirror);
        let former = limb.upper.axes.z_axis.midpoint(limb.lower.axes.z_axis);
        let pole = former.lerp(pole, ramp(0.0, 0.3, share));
        let [upper, lower] = two_bones(root, wrist, pole, ARM_BONES, chest.scale);
        let tip = lower.moved_to(lower.at(0.0, -ARM_BONES[1], 0.0));
        Limb { side: limb.side, root, upper, lower, tip }
    }
}

/// A handle lies aslant in the fist, which spares the wrist some of its bend.
fn hand_axes(forearm: &Mat3, grasp: &Grasp, side: f32) -> Mat3 {
    /// How much the forearm's own turn counts, which decides where nothing else does.
    const AT_EASE: f32 = 0.1;
    let (along, thumb, palm) = (forearm.y_axis, grasp.turn * grasp.thumb, grasp.palm);
    let bent = SQUARE * thumb * along.dot(thumb) + FLAT * palm * along.dot(palm);
    let up = (along - bent - grasp.knuckles).normalize_or(along);
    let heel = side * palm.cross(up) - thumb + AT_EASE * forearm.z_axis;
    let heel = heel.reject_from_normalized(up).normalize_or(up.any_orthonormal_vector());
    Mat3::from_cols(up.cross(heel), up, heel)
}
