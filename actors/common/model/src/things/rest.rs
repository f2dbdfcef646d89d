//! Somebody who has sat or lain down by a task, until they get up.

use content::{Id, Task};
use serde::{Deserialize, Serialize};

use super::Things;
use super::item::ItemId;
use crate::clock::Tick;
use crate::roster::PersonId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rest {
    pub task: Id<Task>,
    /// What they are on or in, if that is an item.
    pub item: Option<ItemId>,
    /// It is light, and has been fixed so that it stays under them.
    pub pins: bool,
    pub stage: Resting,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Resting {
    GoingDown,
    Since(Tick),
    /// It mends so many times as fast as sleep usually does.
    Asleep(f32),
    GettingUp,
}

impl Things {
    /// Whether somebody holds on to an item, or rests on it or in it.
    pub fn is_in_use(&self, id: ItemId) -> bool {
        self.links.contains_key(&id) || self.is_rested_on(id)
    }

    pub fn is_rested_on(&self, id: ItemId) -> bool {
        self.rests.values().any(|rest| rest.item == Some(id))
    }

    /// How well somebody sleeps, where 1 is usual. None unless they have gone to sleep by a task.
    pub fn sleep_of(&self, who: PersonId) -> Option<f32> {
        if let Resting::Asleep(depth) = self.rests.get(&who)?.stage { Some(depth) } else { None }
    }
}
