//! Looking at what has their attention: the eyes first, then the head, and the trunk last.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::cue::{Cue, Whim};
use super::inertia::Spring;
use crate::mix::ramp;
use crate::posture::Posture;

/// Degrees to the side at which something is too far round to look at.
const OUT_OF_SIGHT: f32 = 125.0;
/// The furthest that the gaze goes, and the neck, to the side and up or down in degrees.
const FURTHEST: Vec2 = Vec2::new(100.0, 40.0);
const NECK: f32 = 62.0;
/// The degrees by which the eyes turn from corner to middle.
const EYE_RANGE: f32 = 32.0;

/// Each part's aim: yaw and pitch in degrees against the body, and how far it has their attention.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gaze {
    eyes: Spring<Vec3>,
    head: Spring<Vec3>,
    trunk: Spring<f32>,
}

impl Gaze {
    /// `sight` leads from their eyes to what they attend to, in the body's frame.
    pub fn follow(&mut self, sight: Option<Vec3>, cue: &Cue, elapsed: Option<f32>) {
        let angles = |to: Vec3| Vec2::new(to.x.atan2(to.z), (-to.y).atan2(to.xz().length()));
        let angles = sight.map(|to| angles(to).map(f32::to_degrees));
        // Nobody stares for ever, and the shy look away soonest.
        let steadiness = 0.85 + 0.15 * cue.feeling.proud() - 0.4 * cue.feeling.shy();
        let aim = angles.filter(|it| it.x.abs() < OUT_OF_SIGHT).map_or(Vec3::ZERO, |angles| {
            let roll = cue.manner.roll(Whim::Nod, cue.occasion(Whim::Glance, 1.9));
            let averted = Vec2::new(0.6 * angles.x + 14.0 * cue.manner.lopsided, angles.y + 18.0);
            let angles = if roll < steadiness { angles } else { averted };
            angles.clamp(-FURTHEST, FURTHEST).extend(1.0)
        });
        let quickness = 1.0 - 0.35 * cue.feeling.tired.max(cue.feeling.reeling);
        self.eyes.follow(aim, elapsed, 28.0, 1.0);
        self.head.follow(aim, elapsed, 8.5 * quickness, 0.85);
        self.trunk.follow(aim.x, elapsed, 3.5 * quickness, 1.0);
    }

    /// How little their gaze is free to wander, from 0 to 1.
    pub fn attention(&self) -> f32 {
        self.head.at.z.clamp(0.0, 1.0)
    }

    /// `suppleness` is the share of the way that the trunk may go along.
    pub fn lay_over(&self, posture: &mut Posture, suppleness: f32) {
        let (attention, Vec3 { x: yaw, y: pitch, .. }) = (self.attention(), self.head.at);
        if attention + self.trunk.at.abs() + yaw.abs() + pitch.abs() < 1e-3 {
            return;
        }
        let twist =
            self.trunk.at * suppleness * (0.15 + 0.25 * ramp(20.0, 90.0, self.trunk.at.abs()));
        posture.chest.x += twist;
        posture.pelvis.x += 0.15 * twist;
        // The eyes do the last of it.
        let neck = 0.85 * yaw - twist;
        let turn =
            Vec2::new(twist + neck / (1.0 + (neck / NECK).powi(4)).sqrt().sqrt(), 0.7 * pitch);
        posture.head.x += turn.x;
        posture.head.y += turn.y - 0.5 * attention * posture.head.y;
        let left = self.eyes.at.xy() - posture.head.xy();
        posture.face.gaze =
            posture.face.gaze.lerp(left * Vec2::new(1.0, -1.0) / EYE_RANGE, attention);
    }

    /// Left for right.
    pub fn mirrored(mut self) -> Self {
        self.eyes.at.x *= -1.0;
        self.head.at.x *= -1.0;
        self.trunk.at *= -1.0;
        self
    }
}
