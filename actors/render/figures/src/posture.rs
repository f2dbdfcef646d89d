//! The few targets that describe a body at one instant, for a person of the model's height.
//!
//! Lengths are in metres. Angles are yaw, pitch and roll in degrees, as in
//! [`Bone::child`](crate::bone::Bone::child).

use bytemuck::{Pod, Zeroable};
use glam::{Mat3, Vec2, Vec3, Vec3Swizzles, vec3};

use crate::expression::Expression;
use crate::mix::{Mix, arch, mix_numbers, ramp};
use crate::skeleton::ARM_BONES;

pub const ANKLE_HEIGHT: f32 = 0.075;
/// Metres from the ankle forward to the ball of the foot, and back to the heel.
pub const BALL: f32 = 0.14;
pub const HEEL: f32 = 0.045;

/// Where the left shoulder of most people is, in the chest's frame.
pub const SHOULDER: Vec3 = vec3(0.162, 0.322, -0.008);

/// Places in a pair of limbs.
pub const LEFT: usize = 0;
pub const RIGHT: usize = 1;
/// The sign of x on each of those sides.
pub const SIDES: [f32; 2] = [1.0, -1.0];

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Posture {
    /// In the ground's frame, like the three turns below.
    pub hips: Vec3,
    pub pelvis: Vec3,
    pub chest: Vec3,
    pub head: Vec3,
    /// Metres by which both shoulders are drawn up.
    pub shrug: f32,
    /// Metres by which the legs stay short of straight, ready to push off.
    pub spring: f32,
    /// How far the tips of long hair have swung, in the head's frame.
    pub hair: Vec3,
    pub arms: [Arm; 2],
    pub legs: [Leg; 2],
    pub face: Expression,
    /// How far the legs, and the body above them, keep to this posture while walking: 0 to 1.
    pub keeps_legs: f32,
    pub keeps_arms: f32,
    /// How far the hands are free to talk and to fidget, and the legs too: 0 to 1.
    pub free_hands: f32,
    pub free_legs: f32,
}

impl Posture {
    pub const UPRIGHT: Self = Self {
        hips: vec3(0.0, 0.92, 0.0),
        pelvis: Vec3::ZERO,
        chest: Vec3::ZERO,
        head: Vec3::ZERO,
        shrug: 0.0,
        spring: 0.0,
        hair: Vec3::ZERO,
        arms: [Arm::HANGING; 2],
        legs: [Leg::flat(0.11, 0.0, 12.0); 2],
        face: Expression::CALM,
        keeps_legs: 0.0,
        keeps_arms: 0.0,
        free_hands: 0.0,
        free_legs: 0.0,
    };

    /// Like [`Mix::mix`], but with no step and no bow on the way.
    pub fn shaded_into(self, other: Self, share: f32) -> Self {
        Self { arms: self.arms.mix(other.arms, share), ..mix_numbers(self, other, share) }
    }

    /// Left for right.
    pub fn mirrored(mut self) -> Self {
        const TURN: Vec3 = vec3(-1.0, 1.0, -1.0);
        self.arms.reverse();
        self.legs.reverse();
        self.hips.x *= -1.0;
        self.hair.x *= -1.0;
        self.face.gaze.x *= -1.0;
        Self {
            pelvis: self.pelvis * TURN,
            chest: self.chest * TURN,
            head: self.head * TURN,
            ..self
        }
    }
}

/// The way a body gets from one posture to another: the feet step one after the other, the hands
/// go round the shoulders, and the trunk bows to sit down or get up.
impl Mix for Posture {
    fn mix(self, other: Self, share: f32) -> Self {
        let mut between = self.shaded_into(other, share);
        // The feet stay under the body for as long as they bear it.
        let sinking = ((self.hips.y - other.hips.y) / 0.6).clamp(-1.0, 1.0);
        let stepped = share - 0.25 * sinking * arch(share);
        between.legs = [(LEFT, 0.0), (RIGHT, 0.25)].map(|(side, start)| {
            let (from, to) = (self.legs[side], other.legs[side]);
            let stepped = ((stepped - start) / 0.75).clamp(0.0, 1.0);
            let mut leg = from.mix(to, stepped);
            leg.ankle.y +=
                (0.3 * from.ankle.xz().distance(to.ankle.xz())).min(0.05) * arch(stepped);
            leg
        });
        let bow = ramp(0.15, 1.0, sinking.abs()) * arch(share);
        between.pelvis.y += 28.0 * bow;
        between.chest.y += 42.0 * bow;
        between.head.y += 14.0 * bow;
        between
    }
}

/// Written for the left arm in the chest's frame, which starts at the waist; the right mirrors it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Arm {
    pub wrist: Vec3,
    /// Lifts the elbow outwards, from where it would hang.
    pub flare: f32,
    /// Turns a hanging palm backwards.
    pub twist: f32,
    /// Bends the hand towards its palm.
    pub flex: f32,
    /// From 0, an open hand, to 1, a fist.
    pub curl: f32,
}

impl Arm {
    pub const HANGING: Self = Self::to(0.215, -0.22, 0.04, 23.0).hand(20.0, 5.0, 0.35);
    pub const ON_HIP: Self = Self::to(0.19, -0.01, 0.0, 71.0).hand(80.0, -35.0, 0.3);
    pub const CLASPED: Self = Self::to(0.075, -0.12, 0.15, 42.0).hand(25.0, 15.0, 0.5);
    pub const PALMS_TOGETHER: Self = Self::to(0.03, 0.12, 0.27, 28.0).hand(-8.0, -12.0, 0.15);
    pub const GROOVING: Self = Self::to(0.2, 0.15, 0.25, 19.0).hand(35.0, 12.0, 0.8);
    pub const SWINGING: Self = Self::to(0.3, -0.06, 0.14, 38.0).hand(45.0, 10.0, 0.5);
    /// Raised arms stay bent and over the head: a straight one raised forwards reads as a salute.
    pub const RAISED: Self = Self::to(0.25, 0.78, 0.02, 49.0).hand(25.0, -24.0, 0.24);
    pub const FOLDED: [Self; 2] = [
        Self::to(-0.075, 0.17, 0.175, 48.0).hand(0.0, 28.0, 0.4),
        Self::to(-0.07, 0.085, 0.165, 55.0).hand(0.0, 40.0, 0.45),
    ];

    pub const fn to(x: f32, y: f32, z: f32, flare: f32) -> Self {
        Self { wrist: vec3(x, y, z), flare, twist: 20.0, flex: 5.0, curl: 0.35 }
    }

    /// With the upper arm swung forward from hanging and the elbow bent, both in degrees, and the
    /// wrist `out` to the side.
    pub fn swung(shoulder: f32, elbow: f32, out: f32, flare: f32) -> Self {
        let bone = |degrees: f32, length: f32| length * Vec2::from_angle(degrees.to_radians());
        let reach = bone(shoulder, ARM_BONES[0]) + bone(shoulder + elbow, ARM_BONES[1]);
        Self::to(out, SHOULDER.y - reach.x, SHOULDER.z + reach.y, flare)
    }

    /// Swung forward and up about the shoulder by some degrees.
    pub fn raised(self, degrees: f32) -> Self {
        let turn = Mat3::from_rotation_x(-degrees.to_radians());
        Self { wrist: SHOULDER + turn * (self.wrist - SHOULDER), ..self }
    }

    pub const fn hand(self, twist: f32, flex: f32, curl: f32) -> Self {
        Self { twist, flex, curl, ..self }
    }

    pub fn shifted(self, x: f32, y: f32, z: f32) -> Self {
        Self { wrist: self.wrist + vec3(x, y, z), ..self }
    }
}

impl Mix for Arm {
    fn mix(self, other: Self, share: f32) -> Self {
        if share <= 0.0 || share >= 1.0 {
            return if share <= 0.0 { self } else { other };
        }
        // A straight line would lead through the shoulder or the belly, so it goes round the front.
        let [(from, near), (to, far)] =
            [self, other].map(|it| (it.wrist - SHOULDER).normalize_and_length());
        let across = (other.wrist.x - self.wrist.x).powi(2);
        let forward = (0.4 * (1.0 - from.dot(to)) + 2.0 * across) * arch(share);
        let aim = (from.lerp(to, share) + Vec3::Z * forward).normalize_or(Vec3::Z);
        Self { wrist: SHOULDER + aim * near.mix(far, share), ..mix_numbers(self, other, share) }
    }
}

/// Written for the left leg in the ground's frame; the right mirrors it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Leg {
    pub ankle: Vec3,
    /// The way that the knee points.
    pub knee: Vec3,
    pub foot: Vec3,
}

impl Leg {
    /// Flat on the ground, with the toes turned out.
    pub const fn flat(x: f32, z: f32, toe_out: f32) -> Self {
        let knee = vec3(0.013 * toe_out, 0.0, 1.0);
        Self { ankle: vec3(x, ANKLE_HEIGHT, z), knee, foot: vec3(toe_out, 0.0, 0.0) }
    }

    /// Rolled onto the ball of the foot, or by a negative pitch onto the heel, which stays put.
    pub fn rolled(self, pitch: f32) -> Self {
        let pivot = if pitch > 0.0 { BALL } else { -HEEL };
        let (sin, cos) = pitch.to_radians().sin_cos();
        let rise = pivot * sin + ANKLE_HEIGHT * (cos - 1.0);
        let advance = pivot * (1.0 - cos) + ANKLE_HEIGHT * sin;
        let (outward, forward) = self.foot.x.to_radians().sin_cos();
        let ankle = self.ankle + vec3(advance * outward, rise, advance * forward);
        Self { ankle, foot: self.foot.with_y(pitch), ..self }
    }

    pub fn shifted(self, x: f32, y: f32, z: f32) -> Self {
        Self { ankle: self.ankle + vec3(x, y, z), ..self }
    }
}

impl Mix for Leg {
    fn mix(self, other: Self, share: f32) -> Self {
        mix_numbers(self, other, share)
    }
}
