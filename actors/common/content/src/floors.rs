//! `floors.json`: the dance floors and their music.

use serde::{Deserialize, Serialize};

use crate::error::{Fault, require};
use crate::time::Span;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Floor {
    pub style: MusicStyle,
    pub beats_per_minute: f32,
    /// When it plays.
    pub timetable: Vec<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MusicStyle {
    Rock,
    Psytrance,
    HandDrums,
    Techno,
}

impl Floor {
    /// Beats since the presentation's clock began. Sound, dancers and lights all count by this.
    pub fn beats(&self, seconds: f64) -> f64 {
        seconds * f64::from(self.beats_per_minute) / 60.0
    }

    pub(crate) fn check(&self) -> Result<(), Fault> {
        // A light that flashes on the beat must stay under three flashes a second.
        let tempo = (40.0..180.0).contains(&self.beats_per_minute);
        require(tempo, "beats_per_minute", "be at least 40 and below 180")
    }
}
