//! Walking and jogging, in any direction. A planted foot goes back exactly as fast as the body
//! goes on, so it stays where it is in the world.

use glam::{Vec2, Vec3, vec3};
use model::Body;

use super::cue::Cue;
use super::manner::Manner;
use crate::mix::{Mix, arch, mix_numbers, ramp, wave};
use crate::posture::{Arm, LEFT, Leg, Posture, RIGHT, SIDES};

/// See [`Posture::spring`]. A straighter knee would snap as the foot leaves the ground.
const SPRING: f32 = 0.0035;

/// How a body gets along.
#[derive(Clone, Copy, Debug)]
pub struct Travel {
    /// See [`Body::stride`].
    pub stride: f32,
    /// In m/s, to their left and forwards.
    pub velocity: Vec2,
    /// The same of a moment ago.
    pub trailing_velocity: Vec2,
    /// From 0, standing, to 1.
    pub stepping: f32,
    /// In radians a second, to their left.
    pub turning: f32,
    /// How many steps they take for one on level ground.
    pub haste: f32,
    /// Their height over the model's.
    pub scale: f32,
}

impl Travel {
    /// Of somebody of the model's height who has kept to one velocity for a while.
    pub fn steady(stride: f32, velocity: Vec2) -> Self {
        Self {
            stride,
            velocity,
            trailing_velocity: velocity,
            stepping: 1.0,
            turning: 0.0,
            haste: 1.0,
            scale: 1.0,
        }
    }
}

pub fn lay_over(posture: &mut Posture, cue: &Cue, travel: &Travel) {
    let free = 1.0 - posture.keeps_legs;
    let legs = travel.stepping * free;
    if legs < 1e-3 {
        return;
    }
    let walking = Gait::new(cue.manner, travel).posture();
    // Somebody who only edges along goes on with what their hands were doing.
    let under_way = ramp(0.35, 1.0, travel.trailing_velocity.length());
    let upper = under_way * free * (1.0 - posture.keeps_arms);
    *posture = Posture {
        hips: posture.hips.lerp(walking.hips, legs),
        pelvis: posture.pelvis.lerp(walking.pelvis, legs),
        chest: posture.chest.lerp(walking.chest, upper),
        head: posture.head.lerp(walking.head + 0.3 * posture.head, upper),
        spring: SPRING * legs,
        hair: posture.hair.lerp(walking.hair, legs),
        arms: posture.arms.mix(walking.arms, upper),
        legs: posture.legs.mix(walking.legs, legs),
        ..*posture
    };
}

struct Gait<'a> {
    manner: &'a Manner,
    travel: &'a Travel,
    /// To their left and forwards; shorter than 1 only when they barely move.
    heading: Vec2,
    /// From 0, shuffling, to 1, at a full walk.
    vigour: f32,
    /// From 0, walking, to 1, running.
    jog: f32,
    /// The way that two steps cover, in the model's metres.
    cycle: f32,
    /// The share of those for which a foot is down.
    duty: f32,
}

impl<'a> Gait<'a> {
    fn new(manner: &'a Manner, travel: &'a Travel) -> Self {
        let speed = travel.velocity.length();
        let jog = ramp(1.8, 2.9, speed);
        let cycle = 2.0 * Body::step_length(speed) / (travel.scale * travel.haste);
        let longest_tread = 0.84_f32.mix(0.7, jog);
        Self {
            manner,
            travel,
            heading: travel.velocity / speed.max(0.2),
            vigour: ramp(0.0, 1.4, speed),
            jog,
            cycle,
            duty: (longest_tread / cycle).min(0.6),
        }
    }

    fn posture(&self) -> Posture {
        let Self { manner, travel, heading, vigour, jog, .. } = *self;
        // 1 with the left leg ahead, and 1 with the weight on it.
        let swing = wave(travel.stride + 0.04 + 0.06 * jog) * vigour * heading.y;
        let weight = wave(travel.stride - self.duty / 2.0);
        // A walker vaults over the standing leg; a runner sinks into it.
        let mid_stance = 2.0 * weight * weight - 1.0;
        let walking =
            0.909 + vigour * (0.022 + (0.012 + 0.008 * manner.bounce) * (mid_stance - 0.3));
        let running = 0.885 - (0.026 + 0.016 * manner.bounce) * mid_stance;
        let sway = weight * (1.0 - 0.6 * jog) * (0.4 + manner.hip_sway);

        // They lean into every change of speed, and into a bend, which is one too.
        let surge = (5.0 * (travel.velocity - travel.trailing_velocity)).clamp_length_max(11.0);
        let stoop = 1.5 + 5.0 * manner.slouch + 7.0 * jog * heading.y + 9.0 * (travel.haste - 1.0);
        let lean = vec3(0.0, stoop + surge.y, -surge.x);
        let sidle = Vec3::X * 28.0 * heading.x * heading.y;
        let look_ahead = (7.0 * travel.turning).clamp(-22.0, 22.0);
        Posture {
            hips: vec3(0.016 * sway, walking.mix(running, jog), 0.0),
            pelvis: vec3(-7.0 * swing, 2.0 + 5.0 * jog, 3.6 * sway) + sidle + 0.4 * lean,
            chest: vec3((5.0 + 6.0 * jog) * swing, 0.0, -1.4 * sway) + lean,
            head: vec3(look_ahead + swing, 0.4 * lean.y + jog * mid_stance, 0.4 * lean.z),
            hair: vec3(-(0.015 + 0.04 * jog) * weight, 0.012 * jog * mid_stance, -0.03 * jog),
            arms: SIDES.map(|side| self.arm(-side * swing)),
            legs: [self.leg(LEFT), self.leg(RIGHT)],
            ..Posture::UPRIGHT
        }
    }

    /// `swing` is 1 with the hand furthest forward.
    fn arm(&self, swing: f32) -> Arm {
        let reach = swing * (0.12 + 0.1 * self.manner.arm_swing);
        let rise = 0.12 * reach + 1.5 * reach * reach;
        let walking = Arm::HANGING.shifted(-0.08 * reach, rise, reach - 0.005);
        let pump = swing * (0.8 + 0.3 * self.manner.arm_swing);
        let height = 0.06 + 0.085 * pump + 0.03 * pump * pump;
        let running = Arm::to(0.18 - 0.04 * pump, height, 0.15 + 0.125 * pump, 20.0);
        mix_numbers(walking, running.hand(10.0, 5.0, 0.85), self.jog)
    }

    fn leg(&self, index: usize) -> Leg {
        let Self { manner, heading, vigour, jog, cycle, duty, .. } = *self;
        let side = SIDES[index];
        let phase = (self.travel.stride + 0.5 * index as f32).fract();
        let forwards = vigour * heading.y.max(0.0);
        let (strike, push) = (-15.0_f32.mix(7.0, jog) * forwards, 8.0 + 42.0 * forwards);

        // Where the foot would lie if it were flat, along the way they go.
        let tread = cycle * duty;
        let (along, lift, pitch) = if phase < duty {
            let down = phase / duty;
            let heel_up = ((down - 0.55) / 0.45).max(0.0).powi(2);
            (tread * (0.5 - down), 0.0, strike * (1.0 - ramp(0.0, 0.22, down)) + push * heel_up)
        } else {
            let up = (phase - duty) / (1.0 - duty);
            // It is over its place a moment before it comes down on it.
            let along = cycle * ramp(0.02, 0.95, up) - (cycle - tread) * up - 0.5 * tread;
            let kick = arch(up) * (1.0 - up) * 1.7;
            let lift = 0.022 * arch(up) + (0.03 * vigour + 0.22 * jog * forwards) * kick;
            let pitch =
                push.mix(strike, ramp(0.1, 0.95, up)) + (10.0 + 25.0 * jog) * kick * forwards;
            (along, lift, pitch)
        };
        let offset = heading * along - Vec2::Y * (0.09 + 0.025 * jog) * forwards;

        // Going sideways, one foot keeps ahead, so that the legs cross instead of meeting.
        let sideways = heading.x.abs();
        let track = 0.062 + 0.03 * manner.breadth - 0.015 * jog + 0.07 * sideways;
        let toe_out = 3.0 + 8.0 * manner.breadth + side * 28.0 * heading.x * heading.y;
        let stagger = 0.09 * side * heading.x * (heading.x + heading.y).clamp(-1.0, 1.0);
        Leg::flat(track + side * offset.x, offset.y + stagger, toe_out)
            .rolled(pitch)
            .shifted(0.0, lift, 0.0)
    }
}
