//! The steps of moving something that is too heavy to pick up.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Haul {
    /// Both hands take hold of the target. From then on it goes where the legs go.
    Grab,
    /// All who hold it take it off the ground.
    Lift,
    /// They set it down, and keep their hold.
    Lower,
    Release,
}
