//! What stands in a body's way: the sensible pull up before it, and the reckless run into it.

use content::Climb;
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{BODY_RADIUS, ELBOW_ROOM, Motion, Resolve, STEP_HEIGHT, Stride};
use crate::feat::{Feat, Mishap};
use crate::{Solid, Space};

/// The m/s from which somebody sober bounces off a wall, and the drink from which anybody does.
const HEADLONG: f32 = 5.0;
const REELING: f32 = 0.5;
/// The metres ahead round which they look for what is in their way.
const SIGHT: [f32; 2] = [0.5, 2.0];

/// A solid that a body would meet if it went straight on.
struct Obstacle {
    climb: Climb,
    /// The metres to go until then.
    ahead: f32,
    outwards: Vec2,
    /// The cosine of the angle at which it is met.
    facing: f32,
}

impl Obstacle {
    /// The metres that somebody reckless has left before hands and knees meet it. None for anybody else.
    fn blow(&self, velocity: Vec2, stride: &Stride) -> Option<f32> {
        /// The metres and the seconds ahead at which they do.
        const REACH: (f32, f32) = (0.42, 0.1);
        /// The cosine of the most glancing blow.
        const SQUARELY: f32 = 0.75;
        let (way, speed) = velocity.normalize_and_length();
        let is_reckless = speed > if stride.agility.drunk > REELING { 1.0 } else { HEADLONG };
        let means_to = stride.resolve == Resolve::Roaming && stride.velocity.dot(way) > 0.5 * speed;
        (is_reckless && means_to && self.climb != Climb::Freely && self.facing > SQUARELY)
            .then_some(self.ahead - REACH.0 - REACH.1 * speed)
    }
}

impl Space {
    /// The nearest.
    fn obstacle(&self, feet: Vec3, velocity: Vec2) -> Option<Obstacle> {
        let (at, way) = (feet.xz(), velocity.try_normalize()?);
        let is_level =
            |it: &&Solid| it.bottom < feet.y + 1.0 && it.top_at(at) > feet.y + STEP_HEIGHT;
        let solids = SIGHT.into_iter().flat_map(|metres| self.solids.near(at + metres * way));
        let met = solids.filter(is_level).filter_map(|solid| {
            let outwards = solid.outwards(at);
            let facing = Some(-outwards.dot(way)).filter(|facing| *facing > 0.0)?;
            let ahead = solid.distance(at) / facing;
            let is_met = solid.distance(at + ahead * way) < BODY_RADIUS / 2.0;
            is_met.then_some(Obstacle { climb: solid.climb, ahead, outwards, facing })
        });
        met.min_by(|one, other| one.ahead.total_cmp(&other.ahead))
    }

    fn rebound(&self, feet: Vec3, velocity: Vec2, stride: &Stride) -> Option<Feat> {
        self.mishap(Mishap::Collision, feet, velocity, &stride.agility, stride.luck)
    }

    /// A `wished` velocity, less what would take somebody at a thing too fast to stop. What goes
    /// along it stays. The reckless keep it all, if there is room for what will come of it.
    pub(super) fn pulling_up(&self, motion: &Motion, stride: &Stride, wished: Vec2) -> Vec2 {
        /// In m/s², and the m/s that are left for pressing through a gap.
        const BRAKING: f32 = 6.0;
        const PRESSING: f32 = 0.6;
        /// The metres before a thing at which they are down to that.
        const ROOM: f32 = ELBOW_ROOM + 0.2;
        let (feet, velocity) = (motion.feet, motion.velocity.xz());
        let Some(it) = self.obstacle(feet, wished).filter(|_| !motion.airborne) else {
            return wished;
        };
        let struck = it
            .blow(velocity, stride)
            .map(|metres| feet + metres.max(0.0) * velocity.normalize().extend(0.0).xzy());
        if struck.is_some_and(|at| self.rebound(at, velocity, stride).is_some()) {
            return wished;
        }
        let fastest = PRESSING + (2.0 * BRAKING * (it.ahead * it.facing - ROOM).max(0.0)).sqrt();
        wished + it.outwards * (-wished.dot(it.outwards) - fastest).max(0.0)
    }

    /// What befalls somebody reckless who is too close to a thing to stop short of it.
    pub(super) fn collision(&self, motion: &Motion, stride: &Stride) -> Option<Feat> {
        let velocity = motion.velocity.xz();
        let left = self.obstacle(motion.feet, velocity)?.blow(velocity, stride)?;
        (left < 0.0).then(|| self.rebound(motion.feet, velocity, stride))?
    }
}
