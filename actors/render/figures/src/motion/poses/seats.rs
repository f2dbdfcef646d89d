//! The ways of sitting on a seat, a file each.

mod ankles_crossed;
mod at_table;
mod chin_in_hand;
mod elbows_on_knees;
mod knees_together;
mod legs_crossed;
mod upright;

pub use self::at_table::WAY as AT_TABLE;
pub use self::upright::WAY as UPRIGHT;
use crate::motion::cue::Cue;
use crate::motion::manner::{Manner, choose};
use crate::posture::{Arm, Posture};

pub struct Way {
    /// Makes the legs and the trunk of those of somebody who sits square.
    pub body: fn(Posture, &Cue) -> Posture,
    /// Where the hands rest, once the trunk is settled.
    pub hands: fn(&Posture, &Cue) -> [Arm; 2],
    /// The degrees to which they glance about.
    pub curiosity: f32,
}

/// From the way that takes the least room to the one that takes the most.
const IN_THE_OPEN: [&Way; 7] = [
    &knees_together::WAY,
    &legs_crossed::WAY,
    &legs_crossed::WAY,
    &UPRIGHT,
    &ankles_crossed::WAY,
    &elbows_on_knees::WAY,
    &elbows_on_knees::WAY,
];
const AT_A_TABLE: [&Way; 4] = [&knees_together::WAY, &chin_in_hand::WAY, &AT_TABLE, &AT_TABLE];

/// The way that a roll falls on.
pub fn pick(manner: &Manner, is_at_table: bool, roll: f32) -> &'static Way {
    choose(
        if is_at_table { &AT_A_TABLE } else { &IN_THE_OPEN },
        0.7 * roll + 0.299 * manner.breadth,
    )
}
