//! A body, as the world shows it. The renderer makes a skeleton of it at its own frame rate.

use std::f32::consts::{PI, TAU};

use content::{Floor, Held, Id, Pose};
use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use space::Fixture;

use crate::clock::{TICK_SECONDS, Tick};
use crate::persona::{Persona, Role};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub persona: Persona,
    pub role: Role,
    pub feet: Vec3,
    /// What the last tick really moved it by, in m/s.
    pub velocity: Vec3,
    /// In radians about +y: at 0 it faces +z.
    pub yaw: f32,
    /// What the last tick turned it by.
    pub turned: f32,
    /// From 0 up to 1 over two steps. The left heel comes down at 0, the right one at 0.5.
    pub stride: f32,
    pub stance: Stance,
    /// The stance before, which fades out from `stance_since` on.
    pub former_stance: Stance,
    pub stance_since: Tick,
    /// The height of the seat above the feet, when sitting on one.
    pub seat: f32,
    pub held: Option<Held>,
    pub airborne: bool,
    /// Inside a tent or a cabin.
    pub hidden: bool,
    pub travel: Travel,
    pub claim: Option<Claim>,
    #[serde(default)]
    pub condition: Condition,
}

/// What the weather, the ground and effort have done to a body, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Condition {
    /// Rain soaks the shoulders first.
    pub wet: f32,
    /// Mud climbs from the shoes; above 0.5 it comes of a fall.
    pub dirty: f32,
    /// Out of breath.
    pub winded: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stance {
    pub pose: Pose,
    /// The floor whose beat it keeps.
    pub beat: Option<Id<Floor>>,
}

impl From<Pose> for Stance {
    fn from(pose: Pose) -> Self {
        Self { pose, beat: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Travel {
    /// Where it was sent, or as near as the crowd allows.
    Still,
    Going,
    /// The watchdog has given the way up.
    Stuck,
}

/// A hold on a place at a fixture, or in its queue.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    pub fixture: Id<Fixture>,
    pub turn: Turn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    /// With this many ahead in the line.
    Waiting(u16),
    /// This station is kept for them.
    Called(u16),
    Using(u16),
}

impl Body {
    pub fn new(persona: Persona, role: Role, feet: Vec3, yaw: f32) -> Self {
        Self {
            persona,
            role,
            feet,
            velocity: Vec3::ZERO,
            yaw,
            turned: 0.0,
            stride: 0.0,
            stance: Stance::default(),
            former_stance: Stance::default(),
            stance_since: Tick(0),
            seat: 0.0,
            held: None,
            airborne: false,
            hidden: false,
            travel: Travel::Still,
            claim: None,
            condition: Condition::default(),
        }
    }

    /// Where it is on the ground plane.
    pub fn at(&self) -> Vec2 {
        self.feet.xz()
    }

    pub fn speed(&self) -> f32 {
        self.velocity.xz().length()
    }

    /// Metres that one step covers at a speed. Feet that keep to this do not slide.
    pub fn step_length(speed: f32) -> f32 {
        0.3 + 0.27 * speed
    }

    /// How much of a whole stride one tick covers at a speed.
    pub fn stride_per_tick(speed: f32) -> f32 {
        speed * TICK_SECONDS / (2.0 * Self::step_length(speed))
    }

    /// The body as it was when `share` of the last tick had gone by.
    pub fn during_tick(&self, share: f32) -> Self {
        let back = 1.0 - share;
        Self {
            feet: self.feet - self.velocity * TICK_SECONDS * back,
            yaw: self.yaw - self.turned * back,
            stride: (self.stride - Self::stride_per_tick(self.speed()) * back).rem_euclid(1.0),
            ..*self
        }
    }
}

/// The direction on the ground plane in which a yaw faces.
pub fn direction(yaw: f32) -> Vec2 {
    Vec2::new(yaw.sin(), yaw.cos())
}

pub fn yaw(direction: Vec2) -> f32 {
    direction.x.atan2(direction.y)
}

/// The shorter turn from one yaw to another, between -π and π.
pub fn turn_towards(from: f32, to: f32) -> f32 {
    let turn = to - from;
    if turn.abs() <= PI { turn } else { (turn + PI).rem_euclid(TAU) - PI }
}
