//! `tuning/ladders.json`.

use content::{Content, ContentError, between};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LadderTuning {
    /// For somebody of middling fitness.
    pub rungs_a_second: f32,
    /// The slips in a second of climbing: of a ladder that nothing holds, and of one hand.
    pub ladder_slips: f32,
    pub hand_slips: f32,
    /// The share of a second of climbing with one hand that is kept as practice.
    pub learning: f32,
}

impl LadderTuning {
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        content.read("tuning/ladders.json", |it: &Self| {
            between(it.rungs_a_second, "rungs_a_second", 0.5, 4.0)?;
            between(it.ladder_slips, "ladder_slips", 0.0, 10.0)?;
            between(it.hand_slips, "hand_slips", 0.0, 10.0)?;
            between(it.learning, "learning", 0.0, 1.0)
        })
    }
}
