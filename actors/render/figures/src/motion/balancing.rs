//! On a beam or a roof: the arms out, a trunk that is never quite upright, and on a beam the feet
//! in line.

use glam::{Vec3Swizzles, vec3};
use model::Body;
use space::Beam;

use super::Stage;
use super::cue::{Cue, Whim};
use crate::bone::Bone;
use crate::mix::{Mix, ramp};
use crate::posture::{ANKLE_HEIGHT, Arm, BALL, HEEL, Posture, SIDES};

const SPREAD: Arm = Arm::to(0.66, 0.24, 0.08, 50.0).hand(70.0, -8.0, 0.12);
const WARY: Arm = Arm::to(0.6, 0.1, 0.11, 48.0).hand(65.0, -14.0, 0.12);
/// The metres by which a foot swings round the other, and clears the beam meanwhile.
const ROUND: (f32, f32) = (0.045, 0.03);
/// The metres by which somebody who stands still has one foot ahead and the other behind.
const STAGGER: f32 = 0.15;

#[derive(Clone, Copy, Debug, Default)]
pub struct Balance {
    /// The one that they are on, or were on last, unless that was a roof.
    beam: Option<Beam>,
    /// How far they are on it, from 0 to 1; the second starts and ends gently.
    on: [f32; 2],
    /// From 0, sure-footed, to 1.
    shaky: f32,
}

impl Balance {
    /// `within` makes of a lag in seconds the share of it that this frame makes up.
    pub fn follow(&mut self, body: &Body, stage: &Stage, within: impl Fn(f32) -> f32) {
        let beam = stage.space.beam_under(body.feet).filter(|_| !body.airborne);
        let is_up =
            beam.is_some() || (!body.airborne && stage.space.roof_under(body.feet).is_some());
        if is_up {
            let traits = body.persona.traits(stage.content);
            (self.beam, self.shaky) = (beam, traits.clumsiness.midpoint(1.0 - traits.fitness));
        }
        self.on[0] = self.on[0].mix(f32::from(is_up), within(0.06));
        self.on[1] = self.on[1].mix(self.on[0], within(0.08));
    }

    /// `stepping` goes from 0, standing, to 1.
    pub fn lay_over(&self, posture: &mut Posture, cue: &Cue, ground: &Bone, stepping: f32) {
        if self.on[1] <= 1e-3 {
            return;
        }
        if let Some(beam) = self.beam {
            self.line_up(posture, &beam, ground, stepping);
        }
        self.sway(posture, cue);
    }

    fn line_up(&self, posture: &mut Posture, beam: &Beam, ground: &Bone, stepping: f32) {
        let on = self.on[1];
        let lengthwise = (ground.axes.z_axis.xz().dot(beam.along)).powi(2);
        for (leg, side) in posture.legs.iter_mut().zip(SIDES) {
            leg.ankle.z += on * lengthwise * (1.0 - stepping) * STAGGER * side;
            leg.foot.x *= 1.0 - 0.8 * on;
            let middle = ground.at(side * leg.ankle.x, 0.0, leg.ankle.z + 0.5 * (BALL - HEEL)).xz();
            let way = (beam.nearest(middle) - middle).extend(0.0).xzy();
            let own = ground.axes.mul_transpose_vec3(way) / ground.scale;
            let under_hips = 1.0 - ramp(0.05, 0.25, leg.ankle.z.abs());
            let passing = under_hips * ramp(0.0, 0.025, leg.ankle.y - ANKLE_HEIGHT) * stepping;
            leg.ankle += on * (own.with_x(side * own.x) + passing * vec3(ROUND.0, ROUND.1, 0.0));
        }
    }

    /// The hips go one way and the shoulders the other, and the arms tilt like a pole.
    fn sway(&self, posture: &mut Posture, cue: &Cue) {
        let (on, arms) = (self.on[1], if self.beam.is_some() { SPREAD } else { WARY });
        let tilt = 0.6 * cue.wave(Whim::Weight, 1.7) + 0.4 * cue.wave(Whim::Hands, 0.83);
        let tilt = on * tilt * (0.3 + self.shaky);
        posture.hips += vec3(0.04 * tilt, -0.025 * on, 0.0);
        posture.pelvis.z += 4.0 * tilt;
        posture.chest += vec3(0.0, 5.0 * on, 13.0 * tilt);
        posture.head = posture.head.lerp(vec3(0.0, 26.0, 4.0 * tilt), on);
        let spread = SIDES.map(|side| arms.shifted(0.0, 0.13 * tilt * side, 0.0));
        posture.arms = posture.arms.mix(spread, on);
    }
}
