//! What somebody means to do with their hands, and how far they have got with it.

use content::{Animal, Id, Task};
use glam::Vec3;
use serde::{Deserialize, Serialize};
use space::{Fixture, PlantId};

use super::item::{Hand, ItemId};
use crate::clock::Tick;
use crate::roster::PersonId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deed {
    pub task: Id<Task>,
    #[serde(default)]
    pub hand: Hand,
    #[serde(default)]
    pub target: Option<Target>,
    /// The point that is aimed at. Once it is checked, it is where the hand or the tool goes.
    pub at: Vec3,
    /// The button is held: it goes on, or winds up, until that is let go.
    #[serde(default)]
    pub keep_on: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Item(ItemId),
    Fixture(Id<Fixture>),
    Plant(PlantId),
    Person(PersonId),
    Animal(Id<Animal>),
}

/// What has been done so far lives in the target, so this can be dropped at any time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Work {
    pub deed: Deed,
    /// What was in the hand when it began.
    pub tool: Option<ItemId>,
    /// The very place on which they must stand, if the verb has one.
    #[serde(default)]
    pub spot: Option<glam::Vec2>,
    pub stage: Stage,
    /// When this stage or this stroke began.
    pub since: Tick,
    /// Of one movement.
    pub seconds: f32,
    /// How often it has taken effect.
    pub effects: u32,
    /// Its last effect has got through something, which ends the movement of a steady task.
    #[serde(default)]
    pub is_through: bool,
    /// How far it was wound up, from 0 to 1.
    pub power: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    SteppingUp,
    WindingUp,
    /// The movement, up to its impact.
    Reaching,
    /// And from there on. A steady task stays in it until the button is let go.
    FollowingThrough,
}

impl Deed {
    /// Done once, with the right hand.
    pub fn new(task: Id<Task>, target: Option<Target>, at: Vec3) -> Self {
        Self { task, hand: Hand::default(), target, at, keep_on: false }
    }

    pub fn item(&self) -> Option<ItemId> {
        self.target?.item()
    }
}

impl Target {
    pub fn item(self) -> Option<ItemId> {
        if let Self::Item(id) = self { Some(id) } else { None }
    }
}

impl From<ItemId> for Target {
    fn from(id: ItemId) -> Self {
        Self::Item(id)
    }
}

impl From<PlantId> for Target {
    fn from(id: PlantId) -> Self {
        Self::Plant(id)
    }
}

impl From<PersonId> for Target {
    fn from(id: PersonId) -> Self {
        Self::Person(id)
    }
}

impl From<Id<Fixture>> for Target {
    fn from(id: Id<Fixture>) -> Self {
        Self::Fixture(id)
    }
}
