//! What the body asks for, each from 0, content, to 1, desperate.

use content::Need;
use serde::{Deserialize, Serialize};

use crate::tuning::Tuning;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Needs {
    hunger: f32,
    thirst: f32,
    bladder: f32,
    fatigue: f32,
    sleepiness: f32,
    boredom: f32,
    #[serde(default)]
    craving: f32,
    #[serde(default)]
    cold: f32,
    #[serde(default)]
    heat: f32,
}

/// Those that everybody has, in any weather.
pub const DAILY: [Need; 6] =
    [Need::Hunger, Need::Thirst, Need::Bladder, Need::Fatigue, Need::Sleepiness, Need::Boredom];

impl Needs {
    pub fn level(mut self, need: Need) -> f32 {
        *self.slot(need)
    }

    pub fn levels(self) -> impl Iterator<Item = (Need, f32)> {
        Need::ALL.into_iter().map(move |need| (need, self.level(need)))
    }

    pub fn set(&mut self, need: Need, level: f32) {
        *self.slot(need) = level.clamp(0.0, 1.0);
    }

    pub fn change(&mut self, need: Need, by: f32) {
        self.set(need, self.level(need) + by);
    }

    /// The one rate function, whether the step is a second or a night.
    pub fn advance(&mut self, rates: Self, hours: f32) {
        rates.levels().for_each(|(need, rate)| self.change(need, rate * hours));
    }

    /// How much a need presses: 0 until it is felt, and 1 at its worst.
    pub fn urgency(self, need: Need, tuning: &Tuning) -> f32 {
        ((self.level(need) - tuning.felt_from) / (1.0 - tuning.felt_from)).max(0.0)
    }

    fn slot(&mut self, need: Need) -> &mut f32 {
        match need {
            Need::Hunger => &mut self.hunger,
            Need::Thirst => &mut self.thirst,
            Need::Bladder => &mut self.bladder,
            Need::Fatigue => &mut self.fatigue,
            Need::Sleepiness => &mut self.sleepiness,
            Need::Boredom => &mut self.boredom,
            Need::Craving => &mut self.craving,
            Need::Cold => &mut self.cold,
            Need::Heat => &mut self.heat,
        }
    }
}
