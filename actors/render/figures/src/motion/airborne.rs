//! A free jump: the knees gather, one foot pushes off, both tuck and reach, and the knees give.

use glam::{Vec3, vec3};
use model::Body;

use super::inertia::Spring;
use super::momentum::Momentum;
use super::walk::RUNNING_SPRING;
use crate::mix::{Mix, mix_numbers, ramp};
use crate::posture::{Arm, Leg, Posture};

const SWUNG_BACK: Arm = Arm::to(0.26, -0.13, -0.16, 28.0).hand(25.0, 0.0, 0.5);
const DRIVING: Arm = Arm::to(0.17, 0.46, 0.3, 28.0).hand(15.0, 5.0, 0.7);
const BALANCING: Arm = Arm::to(0.5, 0.2, 0.16, 42.0).hand(50.0, -10.0, 0.15);
const FLAILING: Arm = Arm::to(0.5, 0.62, 0.1, 55.0).hand(55.0, -15.0, 0.05);
const CATCHING: Arm = Arm::to(0.26, 0.02, 0.33, 30.0).hand(50.0, -10.0, 0.2);
/// In rad/s, of the spring by which the knees gather.
const GATHERING: f32 = 20.0;
/// The seconds in which the knees give on landing, and the m/s from which they give all they can.
const GIVING: f32 = 0.12;
const HARDEST: f32 = 7.5;

/// What a body remembers of its last jump.
#[derive(Clone, Copy, Debug, Default)]
pub struct Jump {
    /// How far the knees have gathered, from 0 to 1.
    gathered: Spring<f32>,
    /// Whether the left foot pushes off, and the same from 0 to 1.
    off_left: (bool, f32),
    /// The m/s of the fall, while it lasts.
    falling: Option<f32>,
    /// How hard the landing was, from 0 to 1, and the seconds since.
    landing: (f32, f32),
    /// How far the knees give to it.
    sunk: f32,
}

impl Jump {
    /// `within` makes of a lag in seconds the share of it that this frame makes up.
    pub fn follow(&mut self, body: &Body, elapsed: f32, within: impl Fn(f32) -> f32) {
        self.gathered.follow(body.gathering.into(), Some(elapsed), GATHERING, 1.0);
        if !body.airborne && self.landing.1 > GIVING {
            self.off_left.0 = (body.stride + 0.1).fract() < 0.5;
        }
        self.off_left.1 = self.off_left.1.mix(f32::from(self.off_left.0), within(0.03));
        self.landing.1 += elapsed;
        if body.airborne {
            self.falling = Some(self.falling.unwrap_or(0.0).max(-body.velocity.y));
        } else if let Some(speed) = self.falling.take() {
            self.landing = ((speed / HARDEST).min(1.0).powf(1.5), 0.0);
        }
        let (hard, since) = self.landing;
        let due = ramp(0.0, GIVING, since) * (1.0 - ramp(GIVING, 0.35 + 0.5 * hard, since));
        self.sunk = self.sunk.mix(hard * due, within(0.025));
    }
}

/// `speed` is in m/s, along the ground.
pub fn lay_over(posture: &mut Posture, momentum: &Momentum, speed: f32) {
    let Momentum { flight, trailing_flight, rising, jump, .. } = *momentum;
    let (gathered, running) = (jump.gathered.at, ramp(1.0, 4.0, speed));
    if flight.max(trailing_flight).max(gathered).max(jump.sunk) < 1e-3 {
        return;
    }
    posture.arms = posture.arms.mix([SWUNG_BACK; 2], gathered * (1.0 - running));
    let off_right = in_flight(rising, running);
    let flying = mix_numbers(off_right, off_right.mirrored(), jump.off_left.1);
    let arms = posture.arms.mix(flying.arms, flight.midpoint(trailing_flight));
    let arms = arms.mix([CATCHING; 2], (1.5 * jump.sunk).min(1.0));
    *posture = Posture { arms, face: posture.face, ..mix_numbers(*posture, flying, flight) };

    let low = (0.62 - 0.4 * running) * gathered + (1.0 - 0.4 * running) * jump.sunk;
    posture.hips -= low * vec3(0.0, 0.42, 0.12);
    posture.pelvis.y += 36.0 * low;
    posture.chest.y += 52.0 * low;
    posture.head.y += 18.0 * low;
}

/// Off the right foot, rising at so many m/s. `running` goes from 0 to 1.
fn in_flight(rising: f32, running: f32) -> Posture {
    let (driving, reaching) = (ramp(0.3, 2.6, rising), ramp(0.4, 3.2, -rising));
    let plunging = ramp(4.5, 8.0, -rising);
    let foot = |z, pitch, lift| Leg::flat(0.1, z, 8.0).rolled(pitch).shifted(0.0, lift, 0.0);
    let tucked = [foot(0.14, 12.0, 0.36), foot(-0.2, 55.0, 0.27)];
    // A runner flies with the legs wide apart, and the arms answering them.
    let tucked = tucked.mix([foot(0.56, 0.0, 0.27), foot(-0.5, 70.0, 0.33)], running);
    let pushing =
        [foot(0.1 + 0.1 * running, 25.0, 0.36), foot(-0.2 - 0.2 * running, 50.0, 0.14 * running)];
    let landing = [
        foot(0.1 + 0.2 * running, 12.0, 0.02),
        foot(-0.12 - 0.1 * running, 30.0, 0.04 + 0.12 * running),
    ];
    let falling = ramp(-2.5, 2.0, -rising);
    let spread = falling * (1.0 - 0.7 * running);
    let arms = [SWUNG_BACK, DRIVING].mix([BALANCING; 2], spread).mix([FLAILING; 2], plunging);
    Posture {
        hips: vec3(0.0, 0.9 + 0.08 * driving * (1.0 - 0.5 * running), 0.0),
        pelvis: vec3(-8.0 * driving, 8.0 - 6.0 * driving, 0.0),
        chest: vec3(10.0 * driving, 18.0 - 14.0 * driving - 8.0 * reaching, 0.0),
        head: Vec3::Y * (22.0 * falling - 6.0),
        hair: vec3(0.0, 0.05, -0.06) * falling,
        spring: RUNNING_SPRING,
        arms,
        legs: tucked.mix(pushing, driving).mix(landing, reaching),
        ..Posture::UPRIGHT
    }
}
