//! Where a hand is wanted, and how it lies on what it holds.

use glam::{Quat, Vec3, vec3};
use model::Placement;

use crate::bone::Bone;
use crate::mix::Mix;

/// How far the fingers close round something, from 0 to 1, and its radius.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wrap {
    pub share: f32,
    pub girth: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Grasp {
    /// How far it has the arm, from 0 to 1.
    pub share: f32,
    /// The middle of what is in the fist, or the skin of an open palm.
    pub at: Vec3,
    /// Of what is held, in whose frame the two below are: the point that is in the hand, and the
    /// way that the handle runs towards the thumb.
    pub turn: Quat,
    pub on: Vec3,
    pub thumb: Vec3,
    /// The ways in which the palm and the knuckles would like to face. Like the thumb's, their
    /// length says how much; the rest is left to a straight wrist.
    pub palm: Vec3,
    pub knuckles: Vec3,
    pub wrap: Wrap,
    /// See [`Arm`](crate::posture::Arm).
    pub curl: f32,
    pub flare: f32,
}

impl Grasp {
    pub fn open(at: Vec3, palm: Vec3) -> Self {
        Self { share: 1.0, at, palm, curl: 0.3, flare: 28.0, ..Self::default() }
    }

    /// Round a handle of something that is so placed.
    pub fn fist(placement: Placement, on: Vec3, thumb: Vec3, girth: f32) -> Self {
        Self {
            turn: placement.turn,
            on,
            thumb,
            wrap: Wrap { share: 1.0, girth },
            curl: 0.8,
            flare: 22.0,
            ..Self::open(placement.to_world(on), Vec3::ZERO)
        }
    }

    pub fn flared(self, flare: f32) -> Self {
        Self { flare, ..self }
    }

    pub fn curled(self, curl: f32) -> Self {
        Self { curl, ..self }
    }

    /// The point of the hand's own frame that goes to `at`.
    pub fn middle(&self, side: f32) -> Vec3 {
        vec3(side * (0.014 + self.wrap.share * self.wrap.girth), -0.07, 0.0)
    }

    /// In the world, if this is in a frame.
    pub fn out_of(self, frame: &Bone) -> Self {
        let (at, by) = (frame.point(self.at), Quat::from_mat3(&frame.axes));
        let turn = (by * self.turn).normalize();
        Self { at, turn, palm: by * self.palm, knuckles: by * self.knuckles, ..self }
    }
}

/// One that hardly has the arm has as little say in where it goes.
impl Mix for Grasp {
    fn mix(self, other: Self, share: f32) -> Self {
        let both = self.share.mix(other.share, share);
        let say = if both > 1e-6 { share * other.share / both } else { 1.0 };
        let wrap = Wrap {
            share: self.wrap.share.mix(other.wrap.share, say),
            girth: self.wrap.girth.mix(other.wrap.girth, say),
        };
        Self {
            share: both,
            at: self.at.lerp(other.at, say),
            turn: self.turn.slerp(other.turn, say).normalize(),
            on: self.on.lerp(other.on, say),
            thumb: self.thumb.lerp(other.thumb, say),
            palm: self.palm.lerp(other.palm, say),
            knuckles: self.knuckles.lerp(other.knuckles, say),
            wrap,
            curl: self.curl.mix(other.curl, say),
            flare: self.flare.mix(other.flare, say),
        }
    }
}
