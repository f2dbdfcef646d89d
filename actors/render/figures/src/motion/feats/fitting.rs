//! Fits bones to a shape, and keeps them out of the ground and of solids.

use glam::{EulerRot, Mat3, Quat, Vec3};
use space::Space;

use super::clearance::push;
use super::shape::{Foot, Shape, TO_BALL, TO_HEEL, knee_axes};
use crate::bone::Bone;
use crate::look::Build;
use crate::mix::{Mix, ramp, soft_max};
use crate::posture::{LEFT, Leg, Posture, RIGHT, SIDES};
use crate::skeleton::{ARM_BONES, LEG_BONES, LEG_LENGTH, Limb, STRAIGHTEST, Skeleton, two_bones};

/// Each part counts as a ball of so many of the model's metres.
const SEAT: f32 = 0.1;
const CHEST: f32 = 0.1;
const SKULL: f32 = 0.095;
const KNEE: f32 = 0.05;
const ELBOW: f32 = 0.035;
const WRIST: f32 = 0.028;
const ANKLE: f32 = 0.04;
/// Metres before it touches from which a part begins to give way: a sole that bears
/// weight, and any other.
const SOLE_GIVE: f32 = 0.006;
const GIVE: f32 = 0.03;
/// Metres before its full stretch from which a leg draws the hips after it, or else its foot.
const BEARING_GIVE: f32 = 0.035;
const TRAILING_GIVE: f32 = 0.12;
/// The same of an arm.
const ARM_GIVE: f32 = 0.09;
/// Metres that a hand on the ground stays outside its shoulder.
const MAKING_WAY: f32 = 0.13;
/// The share of its length to which a move straightens a limb.
const EASY_STRETCH: f32 = 0.99;
/// A knee that swung out by more radians would bend backwards.
const WIDEST_SPLAY: f32 = 1.45;

pub struct Fitting<'a> {
    pub shape: Shape,
    pub build: &'a Build,
    pub space: &'a Space,
}

impl Fitting<'_> {
    pub fn bones(mut self) -> Skeleton {
        self.shape.feet = self.shape.feet.map(|foot| self.cleared(foot));
        self.bear_hips();
        self.clear_trunk();
        let mut bones = self.trunk(&self.shape.posture);
        bones = self.with_hands(&bones);
        bones.legs = [LEFT, RIGHT].map(|side| self.leg(side));
        bones
    }

    fn push(&self, centre: Vec3, radius: f32) -> Vec3 {
        push(self.space, centre, radius * self.build.scale, GIVE, self.shape.hips.y)
    }

    fn ankle(&self, foot: &Foot) -> Vec3 {
        foot.ball - foot.turn * TO_BALL * self.build.scale
    }

    fn hip(&self, side: usize) -> Vec3 {
        let width = SIDES[side] * 0.5 * self.build.hips() * self.build.scale;
        self.shape.hips + self.shape.trunk[0] * Vec3::X * width
    }

    fn cleared(&self, mut foot: Foot) -> Foot {
        for (part, radius) in [(TO_BALL, 0.0), (TO_HEEL, 0.0), (Vec3::ZERO, ANKLE)] {
            let centre = self.ankle(&foot) + foot.turn * part * self.build.scale;
            foot.ball += foot.moved
                * push(
                    self.space,
                    centre,
                    radius * self.build.scale,
                    GIVE.mix(SOLE_GIVE, foot.bears),
                    self.shape.hips.y,
                );
        }
        foot
    }

    /// The metres from hip to ankle of a leg that would have to be `length` long. It eases into its
    /// full stretch, or the knee would snap, but leaves alone the figure that the shape was taken from.
    fn span(&self, foot: &Foot, length: f32) -> f32 {
        let (moved, full) = (self.shape.moved.max(foot.moved), LEG_LENGTH * self.build.scale);
        let moved = ramp(0.0, 0.22, moved).mix(moved, foot.bears.powi(3));
        let reach = STRAIGHTEST.mix(EASY_STRETCH, moved) * full;
        let give = TRAILING_GIVE.mix(0.5 * BEARING_GIVE, foot.bears);
        let give = (reach - foot.span).clamp(1e-4, give).mix(give, moved);
        length - soft_max(length - reach, 0.0, give)
    }

    /// Keeps the hips within reach of the feet that bear them.
    fn bear_hips(&mut self) {
        /// No foot holds them back by more metres, but comes along instead.
        const MOST: f32 = 0.1;
        for side in [LEFT, RIGHT] {
            let foot = self.shape.feet[side];
            let (way, length) = (self.ankle(&foot) - self.hip(side)).normalize_and_length();
            let beyond = length - EASY_STRETCH * LEG_LENGTH * self.build.scale;
            let due =
                1.3 * self.shape.moved.max(foot.moved) * soft_max(beyond, 0.0, 2.0 * BEARING_GIVE);
            self.shape.hips += way * foot.bears * MOST * (due / MOST).tanh();
        }
    }

    /// Moves the hips until seat, chest, shoulders, head and knees are clear.
    fn clear_trunk(&mut self) {
        let (bones, start) = (self.trunk(&self.shape.posture), self.shape.hips);
        let breast = bones.chest.at(0.0, 0.25, 0.0);
        let [left, right] =
            SIDES.map(|side| (bones.chest.at(side * self.build.shoulders(), 0.32, 0.0), KNEE));
        for (centre, radius) in
            [(start, SEAT), (breast, CHEST), left, right, (bones.head.origin, SKULL)]
        {
            self.shape.hips +=
                self.shape.moved * self.push(centre + self.shape.hips - start, radius);
        }
        for _ in 0..2 {
            // A knee is spared by its foot, unless that bears weight.
            let [left, right] = [LEFT, RIGHT].map(|side| {
                let due = self.push(self.leg(side).joint(), KNEE);
                let foot = &mut self.shape.feet[side];
                foot.ball += foot.moved * (1.0 - foot.bears) * due;
                (0.3 + 0.7 * foot.bears) * due
            });
            let both = (left.length_squared() + right.length_squared()).sqrt();
            self.shape.hips += self.shape.moved * (left + right).normalize_or_zero() * both;
        }
    }

    /// With the arms of a posture, and legs that are yet to be fitted.
    fn trunk(&self, posture: &Posture) -> Skeleton {
        let [pelvis, chest, head] = self.shape.trunk;
        let angles = |turn: Quat| {
            Vec3::from((pelvis.inverse() * turn).to_euler(EulerRot::YXZ)).map(f32::to_degrees)
        };
        let (origin, scale) = (self.shape.hips, self.build.scale);
        // Feet that are drawn right up leave the hips where they are.
        let legs = [Leg::flat(0.1, 0.0, 0.0).shifted(0.0, -0.2, 0.0); 2];
        let (chest, head) = (angles(chest), angles(head));
        let posture =
            Posture { hips: Vec3::ZERO, pelvis: Vec3::ZERO, chest, head, legs, ..*posture };
        Skeleton::fit(&posture, self.build, &Bone { origin, axes: Mat3::from_quat(pelvis), scale })
    }

    /// Takes the hands of `free` bones to their holds, and out of things.
    fn with_hands(&self, free: &Skeleton) -> Skeleton {
        let Shape { mut posture, holds, moved, .. } = self.shape;
        let aims = [LEFT, RIGHT].map(|side| {
            let aim = free.arms[side].tip.origin.lerp(holds[side].wrist, holds[side].share);
            let aim = aim + moved * (1.0 - holds[side].share) * self.push(aim, WRIST);
            // A hand that the shoulder comes down on slides outwards, or the elbow would flip.
            let (outwards, way) =
                (free.chest.axes.x_axis * SIDES[side], aim - free.arms[side].root);
            let under = holds[side].share * (1.0 - ramp(0.05, 0.5, way.length()));
            let aim = aim + outwards * under * soft_max(MAKING_WAY - way.dot(outwards), 0.0, GIVE);
            let (way, length) = (aim - free.arms[side].root).normalize_and_length();
            let reach = EASY_STRETCH * (ARM_BONES[0] + ARM_BONES[1]) * self.build.scale;
            aim - way
                * ramp(0.0, 0.3, holds[side].share).mix(1.0, moved)
                * soft_max(length - reach, 0.0, ARM_GIVE)
        });
        // Shoulders follow the hands, so the first try falls a little short.
        let mut bones = *free;
        for is_last in [false, true] {
            for side in [LEFT, RIGHT] {
                let (arm, loose) = (&bones.arms[side], moved * (1.0 - holds[side].share));
                let elbow =
                    if is_last { loose * self.push(arm.joint(), ELBOW) } else { Vec3::ZERO };
                let miss = aims[side] - arm.tip.origin + 1.5 * elbow;
                let own = free.chest.axes.mul_transpose_vec3(miss) / free.chest.scale;
                posture.arms[side].wrist += own.with_x(SIDES[side] * own.x);
            }
            bones = self.trunk(&posture);
        }
        for (arm, hold) in bones.arms.iter_mut().zip(holds) {
            let turn = Quat::from_mat3(&arm.tip.axes)
                .lerp(hold.turn, hold.share.powi(2) * (1.0 - hold.spared));
            arm.tip.axes = Mat3::from_quat(turn);
        }
        bones
    }

    fn leg(&self, side: usize) -> Limb {
        let (foot, root, scale) = (&self.shape.feet[side], self.hip(side), self.build.scale);
        let (aim, length) = (self.ankle(foot) - root).normalize_and_length();
        let ankle = root + aim * self.span(foot, length);
        let [forwards, left] = knee_axes(aim, self.shape.trunk[0] * Vec3::X);
        let (sin, cos) = (SIDES[side] * foot.splay.clamp(-WIDEST_SPLAY, WIDEST_SPLAY)).sin_cos();
        let [upper, lower] = two_bones(root, ankle, forwards * cos + left * sin, LEG_BONES, scale);
        let origin = lower.at(0.0, -LEG_BONES[1], 0.0);
        let tip = Bone { origin, axes: Mat3::from_quat(foot.turn), scale };
        Limb { side: SIDES[side], root, upper, lower, tip }
    }
}
