//! `cast/`: the people who have names, a file each. `name.ID` in the language file is the name.

use serde::Deserialize;

use crate::error::{Fault, between};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    /// Who they are, in a line.
    pub about: String,
    /// Whether this is who the first player is.
    #[serde(default)]
    pub played: bool,
    pub traits: Traits,
}

/// What body and bearing somebody was born with. A guest's are rolled.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Traits {
    pub woman: bool,
    /// In years.
    pub age: f32,
    /// In metres.
    pub height: f32,
    /// From -1, shy, to 1, proud.
    pub pride: f32,
    /// From 0 to 1, like the three below.
    pub energy: f32,
    pub nerves: f32,
    pub fitness: f32,
    pub clumsiness: f32,
    #[serde(default)]
    pub left_handed: bool,
    /// In what they wear: 8 in work trousers, 4 in others, 2 in a skirt and 1 in a dress.
    #[serde(default = "in_trousers")]
    pub pockets: u8,
}

fn in_trousers() -> u8 {
    4
}

impl Traits {
    /// The share of their speed and spring that the years have left them.
    pub fn youth(&self) -> f32 {
        (1.0 - (self.age - 45.0) / 60.0).clamp(0.5, 1.0)
    }
}

impl Member {
    pub(crate) fn check(&self) -> Result<(), Fault> {
        let Traits { age, height, pride, energy, nerves, fitness, clumsiness, .. } = self.traits;
        between(age, "traits.age", 18.0, 100.0)?;
        between(height, "traits.height", 1.45, 2.05)?;
        between(pride, "traits.pride", -1.0, 1.0)?;
        between(energy, "traits.energy", 0.0, 1.0)?;
        between(nerves, "traits.nerves", 0.0, 1.0)?;
        between(fitness, "traits.fitness", 0.0, 1.0)?;
        between(clumsiness, "traits.clumsiness", 0.0, 1.0)
    }
}
