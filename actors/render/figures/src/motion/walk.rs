//! Walking, jogging and sprinting, in any direction and in each person's style. A planted foot goes
//! back exactly as fast as the body goes on, so it stays where it is in the world.

mod arms;
mod legs;
mod trunk;

use glam::{Vec2, vec3};
use model::Body;

use super::bearing;
use super::cue::Cue;
use crate::mix::{Mix, ramp, wave};
use crate::posture::{LEFT, Posture, RIGHT};

/// See [`Posture::spring`]. A straighter knee would snap as the foot leaves the ground.
const SPRING: f32 = 0.0018;
pub const RUNNING_SPRING: f32 = 0.007;

/// How a body gets along.
#[derive(Clone, Copy, Debug)]
pub struct Travel {
    /// See [`Body::stride`].
    pub stride: f32,
    /// The length of a step, in the model's metres.
    pub step: f32,
    /// In m/s, to their left and forwards, like the one below.
    pub velocity: Vec2,
    /// By how much the trunk lags behind that.
    pub surge: Vec2,
    /// The size and the direction of the velocity, which pass gently through a reversal.
    pub speed: f32,
    pub course: Vec2,
    /// From 0, standing, to 1, like the three below.
    pub stepping: f32,
    /// Somebody who only edges along is not, and goes on with what their hands were doing.
    pub under_way: f32,
    /// The arms come up for a run, and go down after it, later than the legs change their gait.
    pub pumping: f32,
    pub on_stairs: f32,
    /// In m/s.
    pub rising: f32,
    /// In radians a second, to their left.
    pub turning: f32,
}

impl Travel {
    /// Of somebody of the model's height who has kept to one velocity for a while.
    pub fn steady(stride: f32, velocity: Vec2) -> Self {
        Self {
            stride,
            step: Body::step_length(velocity.length()),
            velocity,
            surge: Vec2::ZERO,
            speed: velocity.length(),
            course: velocity.normalize_or_zero(),
            stepping: 1.0,
            under_way: 1.0,
            pumping: Self::jog(velocity.length()),
            on_stairs: 0.0,
            rising: 0.0,
            turning: 0.0,
        }
    }

    /// From 0, walking, to 1, running.
    pub fn jog(speed: f32) -> f32 {
        ramp(1.95, 2.7, speed)
    }

    /// That, and the same on from there to running flat out.
    fn jog_and_sprint(&self) -> (f32, f32) {
        (Self::jog(self.speed), ramp(3.4, 6.2, self.speed))
    }

    /// The share of two steps for which a foot is down.
    fn duty(&self) -> f32 {
        let (jog, sprint) = self.jog_and_sprint();
        let longest_tread = 0.84_f32.mix(0.7 - 0.03 * sprint, jog);
        (longest_tread / (2.0 * self.step)).min(0.6)
    }

    /// The way that a foot has yet to go before it comes down, to their left and forwards.
    pub fn onward(&self, side: usize) -> Vec2 {
        let duty = self.duty();
        let up = (self.phase(side) - duty) / (1.0 - duty);
        let left = if up > 0.0 { 1.0 - legs::swung(up, self.jog_and_sprint().0) } else { 0.0 };
        Self::heading_of(self.velocity) * 2.0 * self.step * left
    }

    /// From 0, as a foot comes down, up to 1.
    fn phase(&self, side: usize) -> f32 {
        (self.stride + 0.5 * side as f32).fract()
    }

    /// A velocity's direction; shorter than 1 only when they barely move.
    pub fn heading_of(velocity: Vec2) -> Vec2 {
        velocity / velocity.length().max(0.2)
    }

    /// How far walking has the arms and the trunk of a posture, from 0 to 1.
    pub fn takes_arms(&self, posture: &Posture) -> f32 {
        self.under_way * (1.0 - posture.keeps_legs) * (1.0 - posture.keeps_arms)
    }
}

pub fn lay_over(posture: &mut Posture, cue: &Cue, travel: &Travel) {
    let legs = travel.stepping * (1.0 - posture.keeps_legs);
    let upper = travel.takes_arms(posture);
    if legs.max(upper) < 1e-3 {
        return;
    }
    let gait = Gait::new(cue, travel);
    let walking = gait.posture();
    // A walker still looks about; a runner looks where they go.
    let head = walking.head + posture.head * vec3(0.75 - 0.5 * gait.jog, 0.15, 0.15);
    *posture = Posture {
        hips: posture.hips.lerp(walking.hips, legs),
        pelvis: posture.pelvis.lerp(walking.pelvis, legs),
        chest: posture.chest.lerp(walking.chest, upper),
        head: posture.head.lerp(head, upper),
        shrug: posture.shrug.mix(walking.shrug, upper),
        spring: posture.spring.mix(SPRING.mix(RUNNING_SPRING, gait.jog), legs),
        hair: posture.hair.lerp(walking.hair, legs),
        arms: posture.arms.mix(walking.arms, upper),
        legs: posture.legs.mix(walking.legs, legs),
        ..*posture
    };
}

/// What legs, trunk and arms all go by.
struct Gait<'a> {
    cue: &'a Cue<'a>,
    travel: &'a Travel,
    /// To their left and forwards.
    heading: Vec2,
    /// From 0, shuffling, to 1, at a full walk.
    vigour: f32,
    jog: f32,
    sprint: f32,
    /// About 1. Less in the old and the weary, who barely lift their feet or swing their arms.
    zest: f32,
    /// The way that two steps cover, in the model's metres.
    cycle: f32,
    /// The share of those for which a foot is down.
    duty: f32,
}

impl<'a> Gait<'a> {
    fn new(cue: &'a Cue, travel: &'a Travel) -> Self {
        let (manner, feeling, speed) = (cue.manner, &cue.feeling, travel.speed);
        let (jog, sprint) = travel.jog_and_sprint();
        let zest = 0.8 + 0.25 * manner.energy + 0.2 * manner.fitness + 0.2 * feeling.annoyed;
        Self {
            cue,
            travel,
            heading: Travel::heading_of(travel.velocity),
            vigour: ramp(-0.1, 1.35, speed),
            jog,
            sprint,
            zest: zest * (1.0 - 0.4 * manner.age) * (1.0 - 0.4 * feeling.tired),
            cycle: 2.0 * travel.step,
            duty: travel.duty(),
        }
    }

    fn posture(&self) -> Posture {
        let mut posture = Posture {
            arms: [LEFT, RIGHT].map(|side| self.arm(side)),
            legs: [LEFT, RIGHT].map(|side| self.leg(side)),
            ..self.trunk()
        };
        bearing::lay_over(&mut posture, self.cue);
        posture
    }

    /// 1 with the left leg ahead and -1 with the right, as it was `late` cycles ago. A runner's
    /// thigh is furthest ahead well before the foot comes down.
    fn swing(&self, late: f32) -> f32 {
        let early = 0.04 + (0.13 + 0.05 * self.sprint) * self.jog;
        wave(self.travel.stride + early - late) * self.vigour * self.travel.course.y
    }

    /// 1 with the weight on the left leg and -1 with it on the right, as it was `late` cycles ago.
    fn weight(&self, late: f32) -> f32 {
        wave(self.travel.stride - self.duty / 2.0 - late)
    }
}
