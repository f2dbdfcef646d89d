//! What a body carries over from frame to frame, so that it starts, stops and lands with weight.

use content::Held;
use glam::{Mat3, Vec2, Vec3, Vec3Swizzles};
use model::{Body, TICK_SECONDS};
use space::{STEP_HEIGHT, Space};

use super::cue::USUAL_SEAT;
use super::fade::Fade;
use super::walk::Travel;
use crate::bone::Bone;
use crate::mix::{Mix, ramp};
use crate::posture::{Posture, SIDES};

/// Seconds unseen after which a body is taken as it is.
const LONGEST_MEMORY: f64 = 0.3;
/// In m/s, when going up or down a step.
const BODY_CLIMB: f32 = 1.6;
const FOOT_CLIMB: f32 = 2.6;
/// Of the way from an empty hand to a full one, each second.
const GRIP_RATE: f32 = 1.5;

/// Each part eases towards what the body does.
#[derive(Clone, Copy, Debug, Default)]
pub struct Momentum {
    /// When it was last brought up to date.
    seconds: Option<f64>,
    /// Since the time before; `None` if that is forgotten.
    elapsed: Option<f32>,
    velocity: Vec2,
    /// Lags further behind than `velocity`, as the trunk and the arms do.
    trailing_velocity: Vec2,
    /// From 0, standing, to 1, stepping.
    stepping: f32,
    /// In radians a second.
    turning: f32,
    /// The heights in the world under the body and under each foot.
    floor: f32,
    footings: [f32; 2],
    /// From 0 to 1.
    pub flight: f32,
    /// In m/s.
    pub rising: f32,
    /// Lags further behind than `flight`; on the ground, the gap between them is the landing.
    pub trailing_flight: f32,
    /// How far the hand has come up to hold something, and the back bent to a load: 0 to 1.
    pub grip: f32,
    pub load: f32,
    /// The height of the last seat, which they still need to get up from it.
    pub seat: f32,
    pub fade: Fade,
}

impl Momentum {
    pub fn follow(&mut self, body: &Body, seconds: f64) {
        let gap = self.seconds.replace(seconds).map(|before| seconds - before);
        let elapsed = gap.filter(|gap| (0.0..LONGEST_MEMORY).contains(gap)).map(|gap| gap as f32);
        let within = |lag: f32| elapsed.map_or(1.0, |elapsed| elapsed / (elapsed + lag));
        let ease = |value: &mut f32, target: f32, lag| *value = value.mix(target, within(lag));
        self.elapsed = elapsed;
        if elapsed.is_none() {
            self.fade = Fade::default();
        }

        self.velocity = self.velocity.lerp(body.velocity.xz(), within(0.08));
        self.trailing_velocity = self.trailing_velocity.lerp(self.velocity, within(0.2));
        ease(&mut self.stepping, ramp(0.06, 0.3, self.velocity.length()), 0.08);
        ease(&mut self.turning, body.turned / TICK_SECONDS, 0.12);
        ease(&mut self.flight, f32::from(body.airborne), 0.06);
        ease(&mut self.trailing_flight, self.flight, 0.14);
        ease(&mut self.rising, body.velocity.y, 0.08);
        let in_hand = matches!(body.held, Some(Held::Bottle | Held::Food));
        self.grip = self.approach(self.grip, f32::from(in_hand), GRIP_RATE, 1.0);
        ease(&mut self.load, f32::from(body.held == Some(Held::Luggage)), 0.3);

        let feet = body.feet.y;
        self.floor = if body.airborne { feet } else { self.climb(self.floor, feet, BODY_CLIMB) };
        if body.seat > 0.0 || elapsed.is_none() {
            self.seat = if body.seat > 0.0 { body.seat } else { USUAL_SEAT };
        }
    }

    /// The frame that postures are written in.
    pub fn ground(&self, body: &Body, scale: f32) -> Bone {
        Bone { origin: body.feet.with_y(self.floor), axes: Mat3::from_rotation_y(body.yaw), scale }
    }

    pub fn travel(&self, body: &Body, ground: &Bone) -> Travel {
        let own = |level: Vec2| ground.axes.mul_transpose_vec3(level.extend(0.0).xzy()).xz();
        Travel {
            stride: body.stride,
            velocity: own(self.velocity),
            trailing_velocity: own(self.trailing_velocity),
            stepping: self.stepping,
            turning: self.turning,
            scale: ground.scale,
        }
    }

    /// Sets each foot on the slope or the step under it.
    pub fn plant_feet(&mut self, posture: &mut Posture, body: &Body, ground: &Bone, space: &Space) {
        const FOOT_LENGTH: f32 = 0.15;
        // Somebody on top of a thing has that under both feet.
        let on_floor = (space.floor_height(body.at()) - body.feet.y).abs() < STEP_HEIGHT / 2.0;
        for (index, (leg, side)) in posture.legs.iter_mut().zip(SIDES).enumerate() {
            let heel = ground.at(side * leg.ankle.x, 0.0, leg.ankle.z).xz();
            let toe = heel + FOOT_LENGTH * ground.axes.z_axis.xz();
            let (under_heel, under_toe) = (space.floor_height(heel), space.floor_height(toe));
            let reachable = on_floor && (under_heel - body.feet.y).abs() <= STEP_HEIGHT;
            let footing = if reachable { under_heel } else { body.feet.y };
            self.footings[index] = self.climb(self.footings[index], footing, FOOT_CLIMB);

            let planted = 1.0 - self.flight;
            leg.ankle += Vec3::Y * planted * (self.footings[index] - self.floor) / ground.scale;
            let slope = (under_toe - under_heel) / FOOT_LENGTH;
            if reachable && slope.abs() < 0.5 {
                leg.foot.y -= planted * slope.to_degrees();
            }
        }
    }

    /// A height on its way to another, never further from it than a step is high.
    fn climb(&self, from: f32, to: f32, speed: f32) -> f32 {
        self.approach(from, to, speed, STEP_HEIGHT)
    }

    fn approach(&self, from: f32, to: f32, speed: f32, longest_lag: f32) -> f32 {
        let Some(elapsed) = self.elapsed else { return to };
        let left = ((to - from).abs() - speed * elapsed).clamp(0.0, longest_lag);
        to - left.copysign(to - from)
    }
}
