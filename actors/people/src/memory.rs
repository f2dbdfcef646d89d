//! What a person keeps in mind for a while, and what they have planned.

use content::Id;
use model::{Refusal, Tick};
use serde::{Deserialize, Serialize};
use space::Fixture;

/// Seconds for which a thing that let them down is passed over.
const GRUDGE: f32 = 60.0;
const MOST_LET_DOWNS: usize = 4;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Memory {
    /// Each with the tick at which it is forgiven.
    let_downs: Vec<(Id<Fixture>, Tick)>,
    /// The last thing that the world said no to.
    pub refusal: Option<Refusal>,
}

impl Memory {
    pub fn note_let_down(&mut self, fixture: Id<Fixture>, now: Tick) {
        self.let_downs.retain(|(_, until)| *until > now);
        self.let_downs.insert(0, (fixture, now.plus_seconds(GRUDGE)));
        self.let_downs.truncate(MOST_LET_DOWNS);
    }

    pub fn shuns(&self, fixture: Id<Fixture>, now: Tick) -> bool {
        self.let_downs.iter().any(|(shunned, until)| *shunned == fixture && *until > now)
    }
}

/// How far their stay has got.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Agenda {
    Arriving,
    Staying,
    Packed,
}
