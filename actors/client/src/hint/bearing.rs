//! Puts the way to a place into words.

use std::f32::consts::TAU;
use std::fmt::Display;

use glam::Vec2;

use super::{Hint, Outlook, Topic};

/// From straight ahead, round to the left.
const WAYS: [&str; 8] = [
    "way.ahead",
    "way.ahead_left",
    "way.left",
    "way.behind_left",
    "way.behind",
    "way.behind_right",
    "way.right",
    "way.ahead_right",
];
/// Distances are told in round figures, so that the line does not flicker with every step.
const ROUND_METRES: f32 = 5.0;
/// Within so many, each metre counts.
const CLOSE: f32 = 10.0;
/// Radians; a finer turn of the arrow could not be seen, and is not worth a new HUD.
const POINTER_STEP: f32 = 0.04;

impl Outlook<'_> {
    /// A hint whose text has `{way}` in it, for the way to `goal`.
    pub(super) fn directions(
        &self,
        topic: Topic,
        key: &str,
        values: &[(&str, &dyn Display)],
        goal: Vec2,
    ) -> Hint {
        let (offset, turn) = (goal - self.body.at(), self.turn_to(goal));
        let sector = (turn / TAU * WAYS.len() as f32).round().rem_euclid(WAYS.len() as f32);
        let step = if offset.length() < CLOSE { 1.0 } else { ROUND_METRES };
        let metres = (offset.length() / step).round().max(1.0) * step;
        let way = self.texts.fill(WAYS[sector as usize], &[("metres", &metres)]);
        let text = self.texts.fill(key, &[values, &[("way", &way)]].concat());
        self.pointing(topic, &text, goal)
    }

    /// A hint with an arrow that points to `goal`.
    pub(super) fn pointing(&self, topic: Topic, text: &str, goal: Vec2) -> Hint {
        let pointer = (self.turn_to(goal) / POINTER_STEP).round() * POINTER_STEP;
        Hint { pointer: Some(pointer), ..Hint::new(topic, text) }
    }

    fn turn_to(&self, goal: Vec2) -> f32 {
        model::turn_towards(self.view_yaw, model::yaw(goal - self.body.at()))
    }
}

/// The one with the least distance.
pub fn nearest<T>(candidates: impl Iterator<Item = (f32, T)>) -> Option<T> {
    candidates.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, nearest)| nearest)
}
