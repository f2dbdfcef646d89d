//! The beat in a dancer's body, and the footwork that moves share.

use glam::{Vec3, vec3};

use crate::mix::{arch, ramp, wave};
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

    /// The same, but it hits its peak sharply and lingers at the other end.
    pub fn accent(&self, beats: f32, late: f32) -> f32 {
        let wave = wave((self.beat - late) / beats);
        self.vigour() * (wave + 0.3 * (wave * wave - 1.0))
    }

    /// Round 1.
    pub fn vigour(&self) -> f32 {
        (0.84 + 0.36 * self.manner.energy) * (1.0 - 0.3 * self.manner.age)
    }

    /// The knees give on every beat by about `depth` metres, and the trunk and the head follow.
    pub fn bouncing(&self, depth: f32) -> Posture {
        let Manner { bounce, breadth, slouch, .. } = *self.manner;
        let sunk = depth * (0.8 + 0.4 * bounce) * 0.5 * (self.vigour() + self.accent(1.0, 0.0));
        let (track, toe_out) = (0.16 + 0.06 * breadth, 17.0 + 10.0 * breadth);
        Posture {
            hips: vec3(0.0, 0.885 - sunk, -0.01 - 0.35 * sunk),
            pelvis: Vec3::Y * (4.0 + 70.0 * sunk),
            chest: Vec3::Y * (3.0 + 6.0 * slouch + 42.0 * depth * self.accent(1.0, 0.08)),
            head: Vec3::Y * (2.0 + (5.0 + 5.0 * bounce) * self.accent(1.0, 0.16)),
            spring: 0.003,
            shrug: 0.006 * (1.0 - self.wave(1.0, 0.15)),
            hair: Vec3::Y * -0.25 * depth * self.wave(1.0, 0.25),
            legs: [Leg::flat(track, 0.04, toe_out), Leg::flat(track, -0.03, toe_out)],
            ..Posture::UPRIGHT
        }
    }

    /// Bouncing, with the weight going from the left foot to the right and back over `beats`, by a
    /// `reach` of about 1. The free heel comes up, and its knee falls in.
    pub fn swaying(&self, depth: f32, beats: f32, reach: f32) -> Posture {
        let mut posture = self.bouncing(depth);
        let [on_left, after] = [0.0, 0.12].map(|late| reach * self.wave(beats, late * beats));
        posture.hips.x += 0.115 * on_left;
        posture.pelvis += vec3(-10.0, 0.0, 4.5 + 7.0 * self.manner.hip_sway) * on_left;
        posture.chest += vec3(16.0 * after, 0.0, -1.5 * on_left - 6.0 * after);
        posture.head.z -= 8.0 * after;
        posture.hair.x += 0.035 * after;
        for (leg, side) in posture.legs.iter_mut().zip(SIDES) {
            let free = (-side * on_left / reach).max(0.0).powi(2);
            *leg = leg.rolled((8.0 + 12.0 * reach) * free);
            leg.knee.x -= 0.3 * reach * free;
        }
        posture
    }

    /// Bouncing, with one foot after the other lifted by `height`, swung ahead by a `kick` of times
    /// that, and set down on the beat.
    pub fn treading(&self, depth: f32, height: f32, kick: f32) -> Posture {
        let mut posture = self.bouncing(depth);
        let on_left = self.wave(2.0, 0.45);
        posture.hips.x += 0.08 * on_left;
        posture.pelvis.z += 6.0 * on_left;
        posture.hair.x += 0.03 * on_left;
        for (leg, start) in posture.legs.iter_mut().zip([1.0, 0.0]) {
            let up = arch((((self.beat + start) % 2.0 - 0.04) / 0.96).clamp(0.0, 1.0));
            let lift = height * self.vigour() * up * (0.15 + 0.85 * up);
            *leg = leg.rolled(14.0 * up * up).shifted(-0.04, lift, kick * height * up.powi(3));
        }
        posture
    }

    /// Bouncing, with a step of `width` metres to the left and the other foot drawn up on its toes,
    /// and the same back again.
    pub fn sidestepping(&self, depth: f32, width: f32) -> Posture {
        let step = width * self.vigour();
        let leg = |start: f32| {
            // Out on its first beat, and in again on its fourth.
            let beat = (self.beat + start) % BAR;
            let (out, back) = (ramp(0.1, 1.0, beat), ramp(3.1, 4.0, beat));
            let (up, touching) = (arch(out) + arch(back), 1.0 - out + back);
            let x = 0.095 + 0.5 * step * (2.0 * (out - back) - 1.0);
            Leg::flat(x, -0.04 * touching, 12.0).rolled(24.0 * touching).shifted(
                0.0,
                0.06 * up,
                0.0,
            )
        };
        let (on_left, swing) = (self.wave(BAR, 1.9), self.wave(BAR, 2.1));
        let mut posture = self.bouncing(depth);
        posture.hips.x += 0.55 * width * on_left;
        posture.pelvis += vec3(13.0, 0.0, 6.0 + 5.0 * self.manner.hip_sway) * on_left;
        posture.chest += vec3(22.0 * swing, 0.0, -8.0 * swing);
        posture.head += vec3(8.0 * swing, 0.0, -7.0 * swing);
        posture.hair.x += 0.035 * swing;
        Posture { legs: [leg(0.0), leg(2.0)], ..posture }
    }
}
