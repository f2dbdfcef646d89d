//! All that a player can do to the simulation.

use content::Gait;
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::speech::Utterance;
use crate::tale::Move;
use crate::things::Deed;

/// A place in the list of players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerId(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "command", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// Holds until the next one. A direction shorter than 1 is slower, and zero stops.
    Walk {
        direction: Vec2,
        #[serde(default)]
        gait: Gait,
    },
    /// Finds the way to a point and stops there.
    WalkTo {
        point: Vec2,
        #[serde(default)]
        gait: Gait,
    },
    Jump,
    /// Calls the animals who come when they are called.
    Call,
    Say(Utterance),
    Story {
        #[serde(rename = "move")]
        what: Move,
    },
    /// Lets go of whoever they touch.
    PullAway,
    /// Begins a task with the hands.
    Do(Deed),
    /// Lets go of the button that keeps a task going.
    LetGo,
    /// Moves the point that a throw or a stream is aimed at.
    Aim {
        at: Vec3,
    },
}
