//! Walking and jumping by a player's own will: a pure function over the space.

use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::Space;
use crate::feat::{Agility, Feat};
use crate::solids::{Role, Solid};

pub const BODY_RADIUS: f32 = 0.2;
pub const BODY_HEIGHT: f32 = 1.75;
/// The highest edge that is walked up or down without a jump or a fall.
pub const STEP_HEIGHT: f32 = 0.38;
/// Wider than a body in a crowd, so that shoulders and the camera's pivot stay out of walls.
const ELBOW_ROOM: f32 = 0.28;
/// In m/s².
const GRAVITY: f32 = 12.0;
const GRIP: f32 = 14.0;
const GRIP_IN_AIR: f32 = 4.0;
/// Less than the elbow room, so that no speed carries a body through a wall.
const LONGEST_MOVE: f32 = 0.12;

/// What somebody wants of their legs for one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stride {
    pub velocity: Vec2,
    /// The upward speed to take off with, if on the ground.
    pub jump: Option<f32>,
    /// Metres by which others push them.
    pub shove: Vec2,
    pub agility: Agility,
    /// The seed of this tick's rolls.
    pub luck: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    pub feet: Vec3,
    pub velocity: Vec3,
    pub airborne: bool,
    #[serde(default)]
    pub feat: Option<Feat>,
}

impl Motion {
    pub fn at_rest(feet: Vec3) -> Self {
        Self { feet, velocity: Vec3::ZERO, airborne: false, feat: None }
    }
}

impl Space {
    pub fn stride(&self, before: Motion, stride: Stride, seconds: f32) -> Motion {
        if let Some(mut feat) = before.feat.filter(|feat| feat.elapsed < feat.seconds()) {
            feat.elapsed += seconds;
            let velocity = (feat.feet() - before.feet) / seconds;
            return Motion { feet: feat.feet(), velocity, airborne: false, feat: Some(feat) };
        }
        let grip = if before.airborne { GRIP_IN_AIR } else { GRIP };
        let level = before.velocity.xz().move_towards(stride.velocity, grip * seconds);
        let takes_off = stride.jump.filter(|_| !before.airborne);
        let airborne = before.airborne || takes_off.is_some();

        let (mut at, way) = (before.feet.xz(), level * seconds + stride.shove);
        let moves = (way.length() / LONGEST_MOVE).ceil().max(1.0);
        for _ in 0..moves as u32 {
            at = self.slide(at + way / moves, before.feet.y);
        }
        // What a wall has taken from the way is gone from the speed too.
        let level =
            level.clamp_length_max(at.distance(before.feet.xz()) / seconds + GRIP * seconds);

        let (support, ceiling) = self.room_at(at, before.feet.y);
        let mut rising = takes_off.unwrap_or(before.velocity.y) - GRAVITY * seconds;
        let mut height = before.feet.y + rising * seconds;
        if height + BODY_HEIGHT > ceiling && rising > 0.0 {
            (height, rising) = (before.feet.y, 0.0);
        }
        let landed = height <= support || (!airborne && before.feet.y - support <= STEP_HEIGHT);
        if landed {
            (height, rising) = (support, 0.0);
        }
        let (feet, velocity) = (Vec3::new(at.x, height, at.y), Vec3::new(level.x, rising, level.y));
        Motion { feet, velocity, airborne: !landed, feat: None }
    }

    /// Moves a body clear of all that is too high to step on and too low to pass under.
    fn slide(&self, at: Vec2, feet: f32) -> Vec2 {
        let in_the_way =
            |solid: &&Solid| solid.top > feet + STEP_HEIGHT && solid.bottom < feet + BODY_HEIGHT;
        let solids = self.solids.near(at).filter(in_the_way);
        // Twice over, since leaving one solid in a corner may lead into the other.
        let at = solids.clone().chain(solids).fold(at, |at, solid| {
            at + solid.outwards(at) * (ELBOW_ROOM - solid.distance(at)).max(0.0)
        });
        self.ground.confine(at, 1.0)
    }

    /// The heights of what the feet would stand on and of what the head would meet.
    fn room_at(&self, at: Vec2, feet: f32) -> (f32, f32) {
        let (mut support, mut ceiling) = (self.ground.height(at), f32::INFINITY);
        for solid in self.solids.near(at).filter(|solid| solid.distance(at) < BODY_RADIUS / 2.0) {
            if solid.top > feet + STEP_HEIGHT {
                ceiling = ceiling.min(solid.bottom.max(feet + BODY_HEIGHT));
            } else if solid.role != Role::Barrier {
                support = support.max(solid.top);
            }
        }
        (support, ceiling)
    }
}
