//! Turns a posture's few targets into a frame for every bone.

use glam::{Mat3, Vec3, Vec3Swizzles, vec3};

use crate::bone::Bone;
use crate::look::Build;
use crate::mix::{ramp, soft_max};
use crate::posture::{Arm, LEFT, Leg, Posture, RIGHT, SIDES};

/// The lengths of a limb's upper and lower bone, in the model's metres.
pub const ARM_BONES: [f32; 2] = [0.295, 0.255];
pub const LEG_BONES: [f32; 2] = [0.43, 0.42];
pub const LEG_LENGTH: f32 = LEG_BONES[0] + LEG_BONES[1];
const HIPS_TO_WAIST: f32 = 0.135;
/// The share of its length to which a limb straightens. Any further, and its joint would snap.
pub const STRAIGHTEST: f32 = 0.997;
const ARM_REACH: f32 = STRAIGHTEST * (ARM_BONES[0] + ARM_BONES[1]);
/// Metres before that from which an arm begins to fall short.
const ARM_GIVE: f32 = 0.05;

#[derive(Clone, Copy, Debug)]
pub struct Skeleton {
    /// Both start at the waist.
    pub pelvis: Bone,
    pub chest: Bone,
    /// Starts between the ears, at eye level.
    pub head: Bone,
    pub arms: [Limb; 2],
    pub legs: [Limb; 2],
}

/// Both bones start at the middle joint, with y up the limb and z out of the joint's point.
#[derive(Clone, Copy, Debug)]
pub struct Limb {
    /// 1 on the left, -1 on the right.
    pub side: f32,
    pub root: Vec3,
    pub upper: Bone,
    pub lower: Bone,
    /// The hand or the foot.
    pub tip: Bone,
}

impl Limb {
    pub fn joint(&self) -> Vec3 {
        self.upper.origin
    }

    /// The point at a height above the middle joint, which below 0 lies on the lower bone.
    pub fn at_height(&self, height: f32) -> Vec3 {
        if height > 0.0 { &self.upper } else { &self.lower }.at(0.0, height, 0.0)
    }
}

/// The frames that the limbs hang on.
pub struct Trunk {
    /// Starts between the hip joints.
    pub hips: Bone,
    pub chest: Bone,
    pub head: Bone,
}

impl Trunk {
    pub fn upon(hips: Bone, posture: &Posture, build: &Build, ground: &Bone) -> Self {
        let chest = ground.child(hips.at(0.0, HIPS_TO_WAIST, 0.0), posture.chest);
        let nod = ground.child(chest.at(0.0, 0.49 - 0.4 * posture.shrug, 0.002), posture.head);
        let head = nod.moved_to(nod.at(0.0, 0.062, 0.018)).scaled(build.head_size());
        Self { hips, chest, head }
    }
}

impl Skeleton {
    /// `ground` is where they stand, which way they face and how tall they are.
    pub fn fit(posture: &Posture, build: &Build, ground: &Bone) -> Self {
        let Trunk { hips, chest, head } =
            Trunk::upon(seat_hips(posture, build, ground), posture, build, ground);
        let arm = |side| fit_arm(&posture.arms[side], SIDES[side], posture.shrug, &chest, build);
        let leg = |side| leg_of(posture, side, &hips, build, ground);
        Self {
            pelvis: hips.moved_to(chest.origin),
            chest,
            head,
            arms: [arm(LEFT), arm(RIGHT)],
            legs: [leg(LEFT), leg(RIGHT)],
        }
    }
}

pub fn leg_of(posture: &Posture, side: usize, hips: &Bone, build: &Build, ground: &Bone) -> Limb {
    fit_leg(&posture.legs[side], SIDES[side], hip_joint(hips, SIDES[side], build), ground)
}

/// A left arm, in the chest's frame.
pub fn left_arm(arm: &Arm, build: &Build) -> Limb {
    fit_arm(arm, SIDES[LEFT], 0.0, &Bone::ORIGIN, build)
}

/// The hips, let down as far as it takes for both feet to reach their places.
fn seat_hips(posture: &Posture, build: &Build, ground: &Bone) -> Bone {
    let hips = ground.child(ground.point(posture.hips), posture.pelvis);
    let sunk = soft_max(overreach(posture, &hips, build, ground), 0.0, give(posture));
    hips.moved_to(hips.origin - Vec3::Y * sunk)
}

/// The metres by which hips are too high for both of a posture's feet; negative if they are not.
pub fn overreach(posture: &Posture, hips: &Bone, build: &Build, ground: &Bone) -> f32 {
    let reach = (STRAIGHTEST * LEG_LENGTH - posture.spring) * ground.scale;
    let too_high = |side: usize| {
        let ankle = ground.point(mirror(posture.legs[side].ankle, SIDES[side]));
        let leg = hip_joint(hips, SIDES[side], build) - ankle;
        let level = leg.xz().length().min(0.85 * reach);
        leg.y - (reach * reach - level * level).sqrt()
    };
    soft_max(too_high(LEFT), too_high(RIGHT), give(posture))
}

/// Metres before a leg is at full stretch from which the hips begin to sink.
pub fn give(posture: &Posture) -> f32 {
    0.01 + 14.0 * posture.spring
}

fn hip_joint(hips: &Bone, side: f32, build: &Build) -> Vec3 {
    hips.at(side * 0.5 * build.hips(), 0.0, 0.0)
}

fn mirror(point: Vec3, side: f32) -> Vec3 {
    point.with_x(point.x * side)
}

/// The left shoulder in the chest's frame, which goes up and across with its wrist.
pub fn shoulder(Vec3 { x, y, z }: Vec3, shrug: f32, build: &Build) -> Vec3 {
    let shrug = shrug + 0.045 * ramp(0.18, 0.82, y);
    let across = ramp(-0.24, 0.09, -x) * ramp(-0.06, 0.16, z);
    vec3(build.shoulders() - 0.4 * shrug, 0.322 + shrug, 0.035 * across - 0.008)
}

fn fit_arm(arm: &Arm, side: f32, shrug: f32, chest: &Bone, build: &Build) -> Limb {
    let (wrist, shoulder) = (arm.wrist, shoulder(arm.wrist, shrug, build));
    let aim = (wrist - shoulder).normalize_or(Vec3::Z);
    // An arm eases into its full stretch, or the elbow would snap.
    let wrist = wrist - aim * soft_max(wrist.distance(shoulder) - ARM_REACH, 0.0, ARM_GIVE);
    let elbow = elbow_direction(aim, arm.flare);

    let root = chest.point(mirror(shoulder, side));
    let (target, pole) = (chest.point(mirror(wrist, side)), chest.axes * mirror(elbow, side));
    let [upper, lower] = two_bones(root, target, pole, ARM_BONES, chest.scale);
    let turn = vec3(-side * arm.twist, 0.0, side * arm.flex);
    Limb { side, root, upper, lower, tip: lower.child(lower.at(0.0, -ARM_BONES[1], 0.0), turn) }
}

/// An arm held forwards has its elbow down, and swings from there to its aim by the shortest way.
/// So an elbow could flip only on an arm that points straight back, which none does.
pub fn elbow_direction(aim: Vec3, flare: f32) -> Vec3 {
    let hanging = Vec3::NEG_Y + (Vec3::Z + aim) * aim.y / (1.0 + aim.z).max(1e-3);
    let (sin, cos) = flare.to_radians().sin_cos();
    hanging * cos + aim.cross(hanging) * sin
}

fn fit_leg(leg: &Leg, side: f32, root: Vec3, ground: &Bone) -> Limb {
    let ankle = ground.point(mirror(leg.ankle, side));
    // A foot that comes forward lifts the knee, which must never point along the leg.
    let ahead = (ankle - root).dot(ground.axes.z_axis).max(0.0);
    let pole = ground.axes * mirror(leg.knee, side) + Vec3::Y * ahead;
    let [upper, lower] = two_bones(root, ankle, pole, LEG_BONES, ground.scale);
    let tip = ground.child(lower.at(0.0, -LEG_BONES[1], 0.0), leg.foot * vec3(side, 1.0, side));
    Limb { side, root, upper, lower, tip }
}

/// The upper and lower bone of a limb that reaches for `target` and bends towards `pole`.
pub fn two_bones(root: Vec3, target: Vec3, pole: Vec3, lengths: [f32; 2], scale: f32) -> [Bone; 2] {
    let [first, second] = lengths.map(|length| length * scale);
    let aim = (target - root).normalize_or(Vec3::NEG_Y);
    let reach = root.distance(target).clamp(0.15 * first, STRAIGHTEST * (first + second));
    let outward = pole.reject_from_normalized(aim).try_normalize();
    let outward = outward.unwrap_or_else(|| aim.any_orthonormal_vector());
    let along = (reach * reach + first * first - second * second) / (2.0 * reach);
    let joint = root + aim * along + outward * (first * first - along * along).max(0.0).sqrt();
    let hinge = outward.cross(aim);
    [(root - joint) / first, (joint - root - aim * reach) / second].map(|up| Bone {
        origin: joint,
        axes: Mat3::from_cols(hinge, up, hinge.cross(up)),
        scale,
    })
}
