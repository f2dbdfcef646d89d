//! How fast a body goes and turns, as its parts come to know of it, one after the other.

use glam::{Vec2, Vec3Swizzles};
use model::{Body, TICK_SECONDS};

use crate::bone::Bone;
use crate::mix::ramp;
use crate::motion::inertia::Spring;
use crate::motion::walk::Travel;

/// Most are as in [`Travel`], but in the world's metres and directions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// Each lags behind the one before: the second is the feet's, and the third the trunk's.
    velocities: [Vec2; 3],
    /// Swings about the second, as the trunk and the arms do after a stop.
    swinging: Spring<Vec2>,
    /// The gap between those two, without the kink of a dead stop.
    surge: Spring<Vec2>,
    speed: Spring<f32>,
    course: Spring<Vec2>,
    step: Spring<f32>,
    stepping: Spring<f32>,
    under_way: Spring<f32>,
    pumping: Spring<f32>,
    on_stairs: Spring<f32>,
    rising: Spring<f32>,
    turning: Spring<f32>,
}

impl Pace {
    /// `yaw` is the way that the body is shown to face.
    pub fn follow(&mut self, body: &Body, yaw: f32, elapsed: Option<f32>) {
        /// In seconds.
        const LAGS: [f32; 3] = [0.05, 0.06, 0.2];
        let mut leading = body.velocity.xz();
        for (velocity, lag) in self.velocities.iter_mut().zip(LAGS) {
            *velocity = velocity.lerp(leading, elapsed.map_or(1.0, |it| it / (it + lag)));
            leading = *velocity;
        }
        let ([first, velocity, _], speed) = (self.velocities, self.speed());
        self.swinging.follow(velocity, elapsed, 8.0, 0.5);
        self.surge.follow(velocity - self.swinging.at, elapsed, 40.0, 1.0);
        self.course.follow(
            Vec2::from_angle(yaw).rotate(Travel::heading_of(velocity)),
            elapsed,
            16.0,
            1.0,
        );
        // Stairs slow a runner to a walker's speed, but their arms go on working.
        let bounding = f32::from(body.on_stairs) * ramp(0.95, 1.2, body.speed());
        // Each with the rad/s of its spring.
        let aims = [
            (&mut self.speed, body.speed(), 18.0),
            (&mut self.step, body.own_step(body.speed()), 26.0),
            (&mut self.stepping, ramp(0.06, 0.3, first.length()), 17.0),
            (&mut self.under_way, ramp(0.3, 0.8, speed), 5.0 + 0.4 * speed),
            (&mut self.pumping, Travel::jog(body.speed()).max(bounding), 9.0),
            (&mut self.on_stairs, body.on_stairs.into(), 14.0),
            (&mut self.rising, if body.airborne { 0.0 } else { body.velocity.y }, 5.0),
            (&mut self.turning, body.turned / TICK_SECONDS, 15.0),
        ];
        for (spring, aim, frequency) in aims {
            spring.follow(aim, elapsed, frequency, 1.0);
        }
    }

    /// In m/s, like the two below, the last of which takes longer to change.
    pub fn velocity(&self) -> Vec2 {
        self.velocities[1]
    }

    pub fn speed(&self) -> f32 {
        self.velocity().length()
    }

    pub fn lasting_speed(&self) -> f32 {
        self.velocities[2].length()
    }

    pub fn pumping(&self) -> f32 {
        self.pumping.at.clamp(0.0, 1.0)
    }

    pub fn on_stairs(&self) -> f32 {
        self.on_stairs.at.max(0.0)
    }

    /// From 0, at a steady pace on the level, to 1.
    pub fn unsteadiness(&self) -> f32 {
        ramp(0.05, 0.25, self.velocities[0].distance(self.velocities[2])).max(self.on_stairs.at)
    }

    pub fn travel(&self, stride: f32, ground: &Bone) -> Travel {
        let own = |level: Vec2| ground.axes.mul_transpose_vec3(level.extend(0.0).xzy()).xz();
        Travel {
            stride,
            step: self.step.at / ground.scale,
            velocity: own(self.velocities[1]),
            surge: own(self.surge.at),
            speed: self.speed.at,
            course: self.course.at,
            stepping: self.stepping.at.clamp(0.0, 1.0),
            under_way: self.under_way.at.clamp(0.0, 1.0),
            pumping: self.pumping(),
            on_stairs: self.on_stairs.at,
            rising: self.rising.at,
            turning: self.turning.at,
        }
    }
}
