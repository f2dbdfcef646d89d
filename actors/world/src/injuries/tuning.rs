//! `tuning/injuries.json`.

use std::collections::BTreeMap;

use content::{Content, ContentError, between};
use model::Wound;
use serde::Deserialize;

use super::Cause;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InjuryTuning {
    /// Of a wound, when a cause does its worst. Above 1, less than the worst is sure to do it.
    /// A cause that is left out hurts nobody.
    pub odds: BTreeMap<Cause, BySeverity>,
    /// Game hours. First aid halves what is left of them.
    pub hours_to_heal: BySeverity,
    pub hours_in_hospital: f32,
    /// From the call until the ambulance comes up the main road.
    pub seconds_to_set_out: f32,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BySeverity {
    pub light: f32,
    pub bad: f32,
}

impl BySeverity {
    pub fn of(self, wound: Wound) -> f32 {
        if wound.is_bad() { self.bad } else { self.light }
    }
}

impl InjuryTuning {
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        content.read("tuning/injuries.json", |it: &Self| {
            for odds in it.odds.values() {
                between(odds.light, "odds.light", 0.0, 100.0)?;
                between(odds.bad, "odds.bad", 0.0, 100.0)?;
            }
            between(it.hours_to_heal.light, "hours_to_heal.light", 0.1, 1e4)?;
            between(it.hours_to_heal.bad, "hours_to_heal.bad", 0.1, 1e4)?;
            between(it.hours_in_hospital, "hours_in_hospital", 0.0, 1e4)?;
            between(it.seconds_to_set_out, "seconds_to_set_out", 0.0, 600.0)
        })
    }
}
