//! `floors.json`: the dance floors and their music.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::catalog::Catalog;
use crate::error::{Fault, require};
use crate::things::Pose;
use crate::time::{Span, Time};

/// The game hours of an act's turn.
const TURN: f32 = 1.5;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Floor {
    pub style: MusicStyle,
    pub beats_per_minute: f32,
    /// When it plays.
    pub timetable: Vec<Span>,
    /// They take turns. Each artist has a pose, and a mark as shares of the deck from its left and its back.
    #[serde(default)]
    pub acts: Catalog<Vec<(Pose, Vec2)>>,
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

    /// The number of the turn that it is.
    pub fn turn_at(&self, time: Time) -> u32 {
        (time.hours_since(Time::default()) / TURN) as u32
    }

    pub(crate) fn check(&self) -> Result<(), Fault> {
        let is_on_deck = |it: &(Pose, Vec2)| {
            it.1.min_element() >= 0.0 && it.1.max_element() <= 1.0 && !it.0.is_on_ground()
        };
        let fits = self.acts.values().all(|it| it.len() <= 12 && it.iter().all(is_on_deck));
        require(fits, "acts", "each have at most 12 artists, on their feet at shares from 0 to 1")?;
        // A light that flashes on the beat must stay under three flashes a second.
        let tempo = (40.0..180.0).contains(&self.beats_per_minute);
        require(tempo, "beats_per_minute", "be at least 40 and below 180")
    }
}
