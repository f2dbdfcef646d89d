//! The beat in a dancer's body, and the footwork that moves share.

use glam::{Vec3, vec3};

use crate::mix::{arch, wave};
use crate::motion::manner::Manner;
use crate::posture::{Leg, Posture, SIDES};

/// Beats in a bar.
pub const BAR: f32 = 4.0;

pub struct Groove<'a> {
    pub manner: &'a Manner,
    /// From 0 up to [`BAR`].
    pub beat: f32,
}

impl Groove<'_> {
    /// A wave that lasts `beats`, and peaks `late` beats after the bar's start. It reaches 1 and
    /// -1 in an average dancer.
    pub fn wave(&self, beats: f32, late: f32) -> f32 {
        self.vigour() * wave((self.beat - late) / beats)
    }

    /// Round 1.
    pub fn vigour(&self) -> f32 {
        0.7 + 0.55 * self.manner.energy
    }

    /// The knees give on every beat by about `depth` metres, and the trunk and the head follow.
    pub fn bouncing(&self, depth: f32) -> Posture {
        let Manner { bounce, breadth, slouch, .. } = *self.manner;
        let sunk = depth * (0.8 + 0.4 * bounce) * 0.5 * (self.vigour() + self.wave(1.0, 0.0));
        let (track, toe_out) = (0.13 + 0.05 * breadth, 13.0 + 9.0 * breadth);
        Posture {
            hips: vec3(0.0, 0.905 - sunk, -0.01 - 0.35 * sunk),
            pelvis: Vec3::Y * (4.0 + 60.0 * sunk),
            chest: Vec3::Y * (2.0 + 6.0 * slouch + 35.0 * depth * self.wave(1.0, 0.08)),
            head: Vec3::Y * 6.5 * self.wave(1.0, 0.16),
            hair: Vec3::Y * -0.2 * depth * self.wave(1.0, 0.25),
            legs: [Leg::flat(track, 0.04, toe_out), Leg::flat(track, -0.03, toe_out)],
            ..Posture::UPRIGHT
        }
    }

    /// Bouncing, with the weight going from the left foot to the right and back over `beats`.
    pub fn swaying(&self, depth: f32, beats: f32) -> Posture {
        let mut posture = self.bouncing(depth);
        let (on_left, after) = (self.wave(beats, 0.0), self.wave(beats, 0.12 * beats));
        posture.hips.x += 0.07 * on_left;
        posture.pelvis += vec3(-8.0, 0.0, 4.5 + 6.0 * self.manner.hip_sway) * on_left;
        posture.chest += vec3(10.0 * after, 0.0, -2.5 * on_left - 4.0 * after);
        posture.head.z -= 8.0 * after;
        posture.hair.x += 0.03 * after;
        for (leg, side) in posture.legs.iter_mut().zip(SIDES) {
            *leg = leg.rolled(15.0 * (-side * on_left).max(0.0).powi(2));
        }
        posture
    }

    /// Bouncing, with one foot after the other lifted by `height` and set down on the beat.
    pub fn treading(&self, depth: f32, height: f32) -> Posture {
        let mut posture = self.bouncing(depth);
        let on_left = self.wave(2.0, 0.45);
        posture.hips.x += 0.045 * on_left;
        posture.pelvis.z += 3.0 * on_left;
        posture.hair.x += 0.03 * on_left;
        for (leg, start) in posture.legs.iter_mut().zip([1.0, 0.0]) {
            let up = arch((((self.beat + start) % 2.0 - 0.1) / 0.9).clamp(0.0, 1.0));
            let lift = height * self.vigour() * up * up;
            *leg = leg.rolled(16.0 * up).shifted(0.0, lift, 0.25 * lift);
        }
        posture
    }
}
