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
    /// The share by which their steps are longer than most people's; below 0 if they are shorter.
    #[serde(default)]
    pub long_step: f32,
    #[serde(default)]
    pub on_stairs: bool,
    pub stance: Stance,
    /// The stance before, which fades out from `stance_since` on.
    pub former_stance: Stance,
    pub stance_since: Tick,
    /// The height of the seat above the feet, when sitting on one.
    pub seat: f32,
    /// From setting out for a seat or a bed until they are back from it.
    #[serde(default)]
    pub berth: Option<Berth>,
    pub held: Option<Held>,
    pub airborne: bool,
    /// With the knees bending for a jump.
    #[serde(default)]
    pub gathering: bool,
    /// Inside a tent or a cabin.
    pub hidden: bool,
    pub travel: Travel,
    pub claim: Option<Claim>,
    #[serde(default)]
    pub condition: Condition,
}

/// A seat or a bed. How far a body is from it says how far it has got in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Berth {
    pub at: Vec2,
    /// The direction from there to where they came from.
    pub outwards: Vec2,
    pub entry: Entry,
}

/// The way into a berth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// Turning round before a seat, and sitting back.
    Backwards,
    /// From behind, to sit at a table.
    OverBench,
    Ducking,
    /// Lower still.
    Crawling,
    Upright,
}

impl Entry {
    /// Metres from the berth at which they last stand as they would anywhere.
    pub fn threshold(self) -> f32 {
        match self {
            Self::Backwards => 0.42,
            Self::OverBench => 0.4,
            Self::Ducking | Self::Crawling => 1.3,
            Self::Upright => 1.0,
        }
    }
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
            long_step: 0.0,
            on_stairs: false,
            stance: Stance::default(),
            former_stance: Stance::default(),
            stance_since: Tick(0),
            seat: 0.0,
            berth: None,
            held: None,
            airborne: false,
            gathering: false,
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

    /// Metres that one step of most people covers at a speed. A sprint gains by quicker steps.
    pub fn step_length(speed: f32) -> f32 {
        (0.3 + 0.27 * speed).min(0.9 + 0.155 * speed)
    }

    /// The same of this body, where it is. Feet that keep to this do not slide.
    pub fn own_step(&self, speed: f32) -> f32 {
        /// In metres, and the steps a second from which they skip some.
        const TREAD: f32 = 0.3;
        const QUICKEST: f32 = 3.0;
        let level = Self::step_length(speed) * (1.0 + self.long_step);
        if self.on_stairs { level.min(TREAD.max(speed / QUICKEST)) } else { level }
    }

    /// How much of a whole stride the last tick covered.
    pub fn stride_per_tick(&self) -> f32 {
        let speed = self.speed();
        speed * TICK_SECONDS / (2.0 * self.own_step(speed))
    }

    /// The body as it was when `share` of the last tick had gone by.
    pub fn during_tick(&self, share: f32) -> Self {
        let back = 1.0 - share;
        Self {
            feet: self.feet - self.velocity * TICK_SECONDS * back,
            yaw: self.yaw - self.turned * back,
            stride: (self.stride - self.stride_per_tick() * back).rem_euclid(1.0),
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
