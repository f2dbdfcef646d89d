//! What handiwork does to the body: bending, squatting, stepping out and looking.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use super::scene::Scene;
use crate::bone::Bone;
use crate::expression::Expression;
use crate::look::Build;
use crate::mix::{Mix, mix_numbers, ramp, soft_max};
use crate::posture::{Posture, SIDES};
use crate::skeleton::Trunk;

/// The share of their idle swaying that people give up to work.
const CALM: f32 = 0.9;
/// How far hips go back and down, and ahead and up, in metres.
const HIPS: [Vec2; 2] = [vec2(-0.3, -0.6), vec2(0.42, 0.06)];
const STRAINING: Expression = Expression::new(-0.35, 0.14, 0.5, -0.3, -0.7);

/// It is added to a posture, whose units it has. All of it is 0 for none.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Stoop {
    /// How far they stand still and square for it, from 0 to 1.
    pub calm: f32,
    /// Metres by which the whole body keeps behind its place, walking or not.
    pub back: f32,
    pub hips: Vec3,
    pub pelvis: Vec3,
    pub chest: Vec3,
    pub head: Vec3,
    pub shrug: f32,
    /// With x outwards.
    pub feet: [Vec3; 2],
    /// The degrees by which the heels are raised.
    pub heels: [f32; 2],
    /// How far their eyes are on something, from 0 to 1, and that times its place.
    pub heed: f32,
    pub sight: Vec3,
    /// From 0 to 1, like the one below.
    pub strain: f32,
    pub gape: f32,
}

/// A way of getting the hands somewhere.
#[derive(Clone, Copy)]
pub struct Reach {
    /// The degrees that the back would bow by, if nothing held it.
    pub back: f32,
    /// The metres from the shoulders to the hands.
    pub arms: f32,
}

impl Reach {
    /// For a moment, with the back.
    pub const BENDING: Self = Self { back: 88.0, arms: 0.55 };
    /// For a while, or for a weight, with the knees.
    pub const SQUATTING: Self = Self { back: 64.0, arms: 0.5 };
}

/// Standing still and square, by a `share`.
pub fn calmed(posture: &Posture, share: f32) -> Posture {
    let Posture { hips, pelvis, chest, legs, .. } = Posture::UPRIGHT;
    mix_numbers(*posture, Posture { hips, pelvis, chest, legs, ..*posture }, CALM * share)
}

impl Stoop {
    /// As little as brings the hands to a point. The foot on the side `leading` goes ahead.
    pub fn towards(scene: &Scene, point: Vec3, reach: Reach, leading: usize) -> Self {
        let yaw = point.x.atan2(point.z.max(0.2)).clamp(-1.2, 1.2);
        let way = vec3(yaw.sin(), 0.0, yaw.cos());
        let [hips, shoulders, target] =
            [scene.hips.origin, scene.shoulders(), point].map(|it| vec2(it.dot(way), it.y));
        let (spine, overhead) = (shoulders - hips, ramp(-0.25, 0.3, target.y - shoulders.y));
        let (mut wanted, mut bow, mut shift) = (Vec2::ZERO, 0.0_f32, Vec2::ZERO);
        let bowed = |degrees: f32| Vec2::from_angle(-degrees.to_radians()).rotate(spine) - spine;
        for _ in 0..4 {
            let (aim, metres) = (target - shoulders - shift - bowed(bow)).normalize_and_length();
            wanted += aim * soft_max(metres - reach.arms, 0.0, 0.06);
            let free = 115.0 * wanted.x.max(0.0) + 125.0 * (-wanted.y).max(0.0);
            bow = (1.0 - overhead) * free / (1.0 + (free / reach.back).powi(2)).sqrt();
            shift = (wanted - bowed(bow)).clamp(HIPS[0], HIPS[1]);
            // Nobody bows with straight knees.
            shift.y = shift.y.min(wanted.y.max(0.0) - 0.0007 * bow);
            shift *= scene.afoot;
        }
        let (deep, lunge) = (ramp(0.12, 0.5, -shift.y), shift.x.max(0.0));
        let tiptoe = 520.0 * shift.y.max(0.0);
        let (mut feet, mut heels) = ([Vec3::ZERO; 2], [tiptoe; 2]);
        for (index, side) in SIDES.into_iter().enumerate() {
            let leads = index == leading;
            let step = lunge * if leads { 1.5 } else { 0.4 }.mix(1.0, overhead);
            feet[index] = way.with_x(side * way.x) * step
                + deep * if leads { vec3(0.07, 0.0, 0.16) } else { vec3(0.02, 0.0, -0.06) };
            heels[index] += if leads { 0.0 } else { 30.0 * deep };
        }
        let yaw = yaw.to_degrees();
        Self {
            calm: 1.0,
            hips: way * shift.x + Vec3::Y * shift.y,
            pelvis: vec3(0.4 * yaw * scene.afoot, 0.72 * bow, 0.0),
            chest: vec3(yaw, 1.12 * bow, 0.0),
            feet,
            heels,
            ..Self::default()
        }
    }

    pub fn looking_at(self, point: Vec3, heed: f32) -> Self {
        Self { heed, sight: point * heed, ..self }
    }

    /// With the feet so much further apart, and the one on the side `leading` so far ahead.
    pub fn astride(mut self, leading: usize, apart: f32, ahead: f32) -> Self {
        self.feet[leading] += vec3(apart, 0.0, ahead) / 2.0;
        self.feet[1 - leading] += vec3(apart, 0.0, -ahead) / 2.0;
        self.hips.y -= 0.1 * (apart + ahead);
        self
    }

    /// Stepping back from hands that would be fewer metres `ahead` than leaves the elbows room.
    pub fn clear_of(self, ahead: f32) -> Self {
        const ELBOW_ROOM: f32 = 0.38;
        Self { back: (ELBOW_ROOM - ahead).clamp(0.0, 0.25), ..self }
    }

    /// The feet stay where it has them, and the rest goes only a `share` of the way.
    pub fn eased(self, share: f32) -> Self {
        let Self { calm, back, feet, heed, sight, .. } = self;
        Self { calm, back, feet, heed, sight, ..Self::default().mix(self, share) }
    }

    /// `afoot` and `standing` are how far the hips and the feet are free for it.
    pub fn lay_over(&self, posture: &mut Posture, build: &Build, afoot: f32, standing: f32) {
        *posture = calmed(posture, self.calm.clamp(0.0, 1.0) * standing);
        posture.hips += (self.hips - Vec3::Z * self.back) * afoot;
        posture.pelvis += self.pelvis * 0.4.mix(1.0, afoot);
        posture.chest += self.chest;
        posture.head += self.head + 0.5 * self.chest;
        posture.shrug += self.shrug;
        // Bent knees must not snap straight on the way up.
        posture.spring += 0.003 * self.calm.max(0.0) * standing;
        let splay = 0.3 * ramp(0.1, 0.5, -self.hips.y) * afoot;
        for (index, leg) in posture.legs.iter_mut().enumerate() {
            let Vec3 { x, y, z } = self.feet[index] * standing;
            let heel = self.heels[index].max(0.0) * standing;
            let pitch = leg.foot.y + heel;
            *leg = leg.rolled(heel).shifted(x, y.max(0.0), z - self.back * afoot);
            leg.foot.y = pitch;
            leg.knee.x += splay;
        }
        // Free arms hang plumb, however the trunk bows.
        posture.arms = posture.arms.map(|arm| arm.raised(0.8 * self.chest.y * afoot));
        posture.face = posture.face.mix(STRAINING, self.strain.clamp(0.0, 1.0));
        posture.face.gape += self.gape;
        if self.heed > 1e-3 {
            look_at(posture, build, self.sight / self.heed, self.heed.min(1.0));
        }
    }
}

fn look_at(posture: &mut Posture, build: &Build, point: Vec3, heed: f32) {
    /// The degrees by which a neck turns to the side, and up or down.
    const NECK: Vec2 = vec2(65.0, 38.0);
    let hips = Bone::ORIGIN.child(posture.hips, posture.pelvis);
    let way = point - Trunk::upon(hips, posture, build, &Bone::ORIGIN).head.origin;
    // What is right below the eyes lies in no direction.
    let ahead = way.z.max(0.0) + 0.25;
    let angles = vec2(way.x.atan2(ahead), (-way.y).atan2(way.xz().length())).map(f32::to_degrees);
    let chest = posture.chest.xy();
    let turn = (angles * vec2(0.9, 0.72)).clamp(chest - NECK, chest + NECK);
    posture.head = posture.head.lerp(turn.extend(0.0), heed);
    let left = ((angles - turn) * vec2(1.0, -1.0) / 32.0).clamp_length_max(0.8);
    posture.face.gaze = posture.face.gaze.lerp(left, heed);
}

impl Mix for Stoop {
    fn mix(self, other: Self, share: f32) -> Self {
        mix_numbers(self, other, share)
    }
}
