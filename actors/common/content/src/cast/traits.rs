//! What body and temperament somebody was born with. A guest's are rolled.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::error::{Fault, between};

/// Each number runs from 0 to 1, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Traits {
    pub woman: bool,
    /// In years.
    pub age: f32,
    /// In metres.
    pub height: f32,
    pub left_handed: bool,
    /// In what they wear: 8 in work trousers, 4 in others, 2 in a skirt and 1 in a dress.
    pub pockets: u8,
    /// From -1, shy, to 1, proud.
    pub pride: f32,
    pub energy: f32,
    pub nerves: f32,
    pub fitness: f32,
    pub clumsiness: f32,
    /// How soon they see what is going on.
    pub wits: f32,
    /// To do a favour, or a job that nobody asked for.
    pub willing: f32,
    /// For tools, piles and litter.
    pub care: f32,
    /// At work.
    pub tempo: f32,
    /// How long they think before they begin, and how often they stop.
    pub ponders: f32,
    pub sociable: f32,
    pub forgetful: f32,
    /// To speak up, and to step in.
    pub courage: f32,
    pub holds_drink: f32,
    /// 0 is never.
    pub smoker: f32,
}

/// One of the numbers of [`Traits`] that can be changed in a running game. `trait.NAME` is its text.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumIter,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Trait {
    Pride,
    Energy,
    Nerves,
    Fitness,
    Clumsiness,
    Wits,
    Willing,
    Care,
    Tempo,
    Ponders,
    Sociable,
    Forgetful,
    Courage,
    HoldsDrink,
    Smoker,
}

impl Default for Traits {
    fn default() -> Self {
        Self {
            woman: false,
            age: 30.0,
            height: 1.75,
            left_handed: false,
            pockets: 4,
            pride: 0.0,
            energy: 0.5,
            nerves: 0.5,
            fitness: 0.5,
            clumsiness: 0.25,
            wits: 0.5,
            willing: 0.5,
            care: 0.5,
            tempo: 0.5,
            ponders: 0.5,
            sociable: 0.5,
            forgetful: 0.25,
            courage: 0.5,
            holds_drink: 0.5,
            smoker: 0.0,
        }
    }
}

impl Trait {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The most is 1.
    pub fn least(self) -> f32 {
        if self == Self::Pride { -1.0 } else { 0.0 }
    }

    pub fn check(self, level: f32) -> Result<(), Fault> {
        between(level, self.name(), self.least(), 1.0)
    }
}

impl Traits {
    /// The share of their speed and spring that the years have left them.
    pub fn youth(&self) -> f32 {
        (1.0 - (self.age - 45.0) / 60.0).clamp(0.5, 1.0)
    }

    /// Times the weight of a man of 1.76 m.
    pub fn bulk(&self) -> f32 {
        (self.height / 1.76).powi(2) * if self.woman { 0.9 } else { 1.0 }
    }

    pub fn level(mut self, which: Trait) -> f32 {
        *self.slot(which)
    }

    pub fn set(&mut self, which: Trait, level: f32) {
        *self.slot(which) = level.clamp(which.least(), 1.0);
    }

    fn slot(&mut self, which: Trait) -> &mut f32 {
        match which {
            Trait::Pride => &mut self.pride,
            Trait::Energy => &mut self.energy,
            Trait::Nerves => &mut self.nerves,
            Trait::Fitness => &mut self.fitness,
            Trait::Clumsiness => &mut self.clumsiness,
            Trait::Wits => &mut self.wits,
            Trait::Willing => &mut self.willing,
            Trait::Care => &mut self.care,
            Trait::Tempo => &mut self.tempo,
            Trait::Ponders => &mut self.ponders,
            Trait::Sociable => &mut self.sociable,
            Trait::Forgetful => &mut self.forgetful,
            Trait::Courage => &mut self.courage,
            Trait::HoldsDrink => &mut self.holds_drink,
            Trait::Smoker => &mut self.smoker,
        }
    }

    pub(crate) fn check(&self) -> Result<(), Fault> {
        between(self.age, "age", 18.0, 100.0)?;
        between(self.height, "height", 1.45, 2.05)?;
        Trait::all().try_for_each(|which| which.check(self.level(which)))
    }
}
