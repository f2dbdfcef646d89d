//! What somebody has on them, and what they choose at the bar and the stall.

use serde::Deserialize;

use crate::colour::Colour;

#[derive(Clone, Debug, PartialEq)]
pub struct Kit {
    /// A small one, across the chest.
    pub bag: Option<Colour>,
    pub neckerchief: Option<Colour>,
    /// A pullover knotted round the waist.
    pub tied: Option<Colour>,
    pub necklace: bool,
    pub tattoo: bool,
    pub rucksack: Colour,
    pub mat: Colour,
    pub drink: Drink,
    pub food: Food,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Drink {
    #[default]
    Beer,
    Wine,
    Lemonade,
    Can,
    Cup,
    Mug,
}

impl Drink {
    /// Metres from the middle of the fist up to where it meets the mouth.
    pub fn lip(self) -> f32 {
        match self {
            Self::Beer | Self::Lemonade => 0.15,
            Self::Wine => 0.18,
            Self::Can | Self::Cup => 0.097,
            Self::Mug => 0.082,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Food {
    #[default]
    Sausage,
    Chips,
    Wrap,
    Corn,
}

impl Food {
    /// As for a [`Drink`].
    pub fn lip(self) -> f32 {
        match self {
            Self::Sausage | Self::Chips | Self::Wrap => 0.115,
            Self::Corn => 0.14,
        }
    }
}
