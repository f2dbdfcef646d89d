//! An animal's body as the world shows it, and what its mind wishes of it.

use content::{Animal, AnimalPose, Id, Species};
use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::body::Travel;
use crate::clock::{TICK_SECONDS, Tick};
use crate::demeanour::Attention;
use crate::mail::Pace;
use crate::roster::PersonId;
use crate::things::ItemId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnimalBody {
    pub who: Id<Animal>,
    /// Under its middle.
    pub feet: Vec3,
    /// What the last tick really moved it by, in m/s.
    pub velocity: Vec3,
    /// In radians about +y: at 0 it faces +z.
    pub yaw: f32,
    /// What the last tick turned it by.
    pub turned: f32,
    /// From 0 up to 1 over one round of its feet.
    pub stride: f32,
    pub wish: Wish,
    pub pose: AnimalPose,
    /// The pose before, which fades out from `pose_since` on.
    pub former_pose: AnimalPose,
    pub pose_since: Tick,
    pub travel: Travel,
    pub travel_since: Tick,
    /// From 0 to 1, like the one below.
    pub winded: f32,
    pub wet: f32,
    /// When it last barked or clucked.
    pub cried: Option<Tick>,
    /// The last call that it has heard.
    pub called: Option<(PersonId, Tick)>,
    /// The people within a few metres, nearest first, as of half a second ago at most.
    pub neighbours: [Option<PersonId>; 8],
    /// In its mouth.
    #[serde(default)]
    pub carries: Option<ItemId>,
    #[serde(default)]
    pub quarry: Option<Quarry>,
}

/// The last thing that it saw thrown, and could carry.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quarry {
    pub item: ItemId,
    pub from: PersonId,
    /// When it was thrown, or else brought back.
    pub since: Tick,
    pub is_back: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Jaws {
    #[default]
    Empty,
    /// It takes this as soon as it can reach it, and keeps it.
    Hold(ItemId),
    Chew(ItemId),
}

/// All that an animal's mind asks of its body. It holds until the next one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wish {
    pub aim: Aim,
    /// For when it is there, and for the way too if it [`AnimalPose::walks`].
    pub pose: AnimalPose,
    pub attention: Option<Attention>,
    /// From -1, frightened, to 1, overjoyed.
    pub joy: f32,
    /// Barks or clucks a second.
    pub cries: f32,
    #[serde(default)]
    pub jaws: Jaws,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    #[default]
    Stay,
    Go(Vec2, Pace),
    /// Keep at somebody's side, at whatever speed that takes.
    Heel(PersonId),
}

impl AnimalBody {
    pub fn new(who: Id<Animal>, feet: Vec3, yaw: f32, pose: AnimalPose) -> Self {
        Self {
            who,
            feet,
            velocity: Vec3::ZERO,
            yaw,
            turned: 0.0,
            stride: 0.0,
            wish: Wish { pose, ..Wish::default() },
            pose,
            former_pose: pose,
            pose_since: Tick(0),
            travel: Travel::Still,
            travel_since: Tick(0),
            winded: 0.0,
            wet: 0.0,
            cried: None,
            called: None,
            neighbours: [None; 8],
            carries: None,
            quarry: None,
        }
    }

    /// Where it is on the ground plane.
    pub fn at(&self) -> Vec2 {
        self.feet.xz()
    }

    pub fn speed(&self) -> f32 {
        self.velocity.xz().length()
    }

    /// The m/s that its feet have to make up, since turning on the spot takes steps too.
    pub fn tread(&self, species: &Species) -> f32 {
        self.speed().max(0.4 * species.reach * self.turned.abs() / TICK_SECONDS)
    }

    /// How much of a round of its feet the last tick covered.
    pub fn stride_per_tick(&self, species: &Species) -> f32 {
        let tread = self.tread(species);
        tread * TICK_SECONDS / species.stride_length(tread)
    }

    /// The body as it was when `share` of the last tick had gone by.
    pub fn during_tick(&self, share: f32, species: &Species) -> Self {
        let back = 1.0 - share;
        Self {
            feet: self.feet - self.velocity * TICK_SECONDS * back,
            yaw: self.yaw - self.turned * back,
            stride: (self.stride - self.stride_per_tick(species) * back).rem_euclid(1.0),
            ..*self
        }
    }
}
