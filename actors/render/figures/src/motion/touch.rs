//! Hands that lie on things, their own body among them, and stay out of it otherwise.

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use crate::bone::Bone;
use crate::look::Build;
use crate::mix::{Mix, ramp, soft_max};
use crate::posture::{Arm, Posture, SIDES};
use crate::skeleton::{self, Trunk};

/// Whom postures are written for.
const USUAL: Build = Build::AVERAGE;
/// The middle of the palm's skin, in the left hand's frame.
const PALM: Vec3 = vec3(0.018, -0.075, 0.0);

/// Where a palm lies and which way it faces, written for the left one in the chest's frame.
#[derive(Clone, Copy)]
pub struct Touch {
    pub at: Vec3,
    pub facing: Vec3,
}

impl Touch {
    pub fn chest(at: [f32; 3], facing: [f32; 3]) -> Self {
        Self { at: at.into(), facing: facing.into() }
    }

    /// From between the ears. Like the two below, it is written for the left `side`.
    pub fn head(posture: &Posture, side: usize, at: [f32; 3], facing: [f32; 3]) -> Self {
        let trunk = trunk(posture);
        Self::on(&trunk.head, &trunk, side, Self::chest(at, facing))
    }

    /// From the middle of the hips.
    pub fn hips(posture: &Posture, side: usize, at: [f32; 3], facing: [f32; 3]) -> Self {
        let trunk = trunk(posture);
        Self::on(&trunk.hips, &trunk, side, Self::chest(at, facing))
    }

    pub fn ground(posture: &Posture, side: usize, at: [f32; 3], facing: [f32; 3]) -> Self {
        Self::on(&Bone::ORIGIN, &trunk(posture), side, Self::chest(at, facing))
    }

    /// On top of a thigh, a `share` of the way to the knee.
    pub fn thigh(posture: &Posture, side: usize, share: f32) -> Self {
        let trunk = trunk(posture);
        let leg = skeleton::leg_of(posture, side, &trunk.hips, &USUAL, &Bone::ORIGIN);
        let up = leg.upper.axes.z_axis;
        let at = leg.root.lerp(leg.joint(), share) + up * 0.085.mix(0.062, share);
        let mirror = Vec3::ONE.with_x(SIDES[side]);
        Self::on(&Bone::ORIGIN, &trunk, side, Self { at: at * mirror, facing: -up * mirror })
    }

    fn on(frame: &Bone, trunk: &Trunk, side: usize, touch: Self) -> Self {
        let mirror = Vec3::ONE.with_x(SIDES[side]);
        let own = |way: Vec3| mirror * trunk.chest.axes.mul_transpose_vec3(way);
        Self {
            at: own(frame.point(mirror * touch.at) - trunk.chest.origin),
            facing: own(frame.axes * (mirror * touch.facing)),
        }
    }

    pub fn shifted(self, x: f32, y: f32, z: f32) -> Self {
        Self { at: self.at + vec3(x, y, z), ..self }
    }

    /// The arm that lays its palm there. See [`Arm`] for `flare` and `curl`.
    pub fn arm(self, flare: f32, curl: f32) -> Arm {
        /// Degrees by which a wrist bends at the most.
        const SUPPLE: f32 = 70.0;
        let facing = self.facing.normalize();
        let start = Arm { wrist: self.at - 0.04 * facing, flare, curl, ..Arm::HANGING };
        (0..3).fold(start, |arm, _| {
            let forearm = skeleton::left_arm(&arm, &USUAL).lower;
            let normal = forearm.axes.mul_transpose_vec3(facing);
            let flex = normal.y.clamp(-1.0, 1.0).asin().to_degrees().clamp(-SUPPLE, SUPPLE);
            // It is measured from half-way round, where a forearm is least wrung.
            let twist = 45.0 + (normal.z - normal.x).atan2(normal.z + normal.x).to_degrees();
            let hand = forearm.child(Vec3::ZERO, vec3(-twist, 0.0, flex));
            Arm { wrist: self.at - hand.axes * PALM, twist, flex, ..arm }
        })
    }
}

/// The arm that brings a point of the left hand's frame to a place, turned as it is.
pub fn bringing(arm: Arm, point: Vec3, to: Vec3) -> Arm {
    (0..3).fold(arm, |arm, _| {
        let hand = skeleton::left_arm(&arm, &USUAL).tip;
        Arm { wrist: arm.wrist.lerp(to - hand.axes * point, 0.8), ..arm }
    })
}

fn trunk(posture: &Posture) -> Trunk {
    Trunk::upon(Bone::ORIGIN.child(posture.hips, posture.pelvis), posture, &USUAL, &Bone::ORIGIN)
}

/// Moves the wrists that are near the trunk by as much as this one is stouter than the usual, and
/// lets none sink into it.
pub fn clear_trunk(posture: &mut Posture, build: &Build) {
    /// The least metres from the trunk to the middle of a wrist.
    const WRIST: f32 = 0.012;
    for arm in &mut posture.arms {
        let (height, (way, out)) = (arm.wrist.y, arm.wrist.xz().normalize_and_length());
        let beside = 1.0 - ramp(0.3, 0.42, height);
        if beside == 0.0 || out > 0.42 {
            continue;
        }
        let [own, usual] = [build, &USUAL].map(|build| (way / girth(build, height)).length_recip());
        let wished = out + (own - usual) * (1.0 - ramp(0.2, 0.42, out));
        let shift = way * beside * (soft_max(wished, own + WRIST, 0.02) - out);
        *arm = arm.shifted(shift.x, 0.0, shift.y);
    }
}

/// Half the trunk's width at a height, and the way to its front.
fn girth(build: &Build, height: f32) -> Vec2 {
    let (high, low) = (ramp(0.0, 0.25, height), ramp(0.0, 0.14, -height));
    let width = build.waist().mix(build.ribs(), high).mix(build.hips(), low);
    Vec2::new(width, build.front(0.05).mix(build.front(0.22), high))
}
