//! A face, its hair and its hat.

use serde::Deserialize;

use crate::colour::Colour;

/// Its numbers run from 0 to 1, all but the parting.
#[derive(Clone, Debug, PartialEq)]
pub struct Head {
    pub hair: Hair,
    pub hair_colour: Colour,
    /// Radians round the head, to their left.
    pub parting: f32,
    pub fringe: bool,
    /// From round to long.
    pub length: f32,
    /// From narrow to square.
    pub jaw: f32,
    /// From snub to long and hooked.
    pub nose: f32,
    /// From narrow to broad.
    pub nostrils: f32,
    /// From small and flat to standing out.
    pub ears: f32,
    pub eyes: Colour,
    pub eye_size: f32,
    /// From fine to bushy.
    pub brows: f32,
    /// From thin to full.
    pub lips: f32,
    pub freckles: f32,
    /// How red nose and cheeks are when sober.
    pub ruddy: f32,
    /// The lines that the years have left.
    pub wrinkles: f32,
    pub makeup: f32,
    pub beard: Beard,
    pub glasses: Glasses,
    pub earrings: bool,
    pub hat: Hat,
    pub hat_colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hair {
    Bald,
    /// A wreath round a bald crown.
    Receding,
    Cropped,
    Tousled,
    Quiff,
    Curls,
    Afro,
    Bob,
    Long,
    Bun,
    Ponytail,
    Braids,
    Locs,
}

impl Hair {
    /// Metres below the eyes to which it hangs as one sheet; 0 leaves the ears free.
    pub fn fall(self) -> f32 {
        match self {
            Self::Bob => 0.095,
            Self::Long => 0.26,
            _ => 0.0,
        }
    }

    pub fn takes_hat(self) -> bool {
        !matches!(self, Self::Afro | Self::Bun | Self::Locs | Self::Quiff)
    }
}

/// Numbered as in `beard.glsl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Beard {
    None,
    Stubble,
    Moustache,
    Goatee,
    Full,
    Long,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Glasses {
    None,
    Round,
    Square,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hat {
    None,
    Headband,
    Cap,
    /// A cap with its peak at the nape.
    Backwards,
    /// A farmer's, with a low crown.
    FlatCap,
    Beanie,
    Bucket,
    Straw,
    /// Of a hoodie, pulled up.
    Hood,
}

impl Hat {
    pub fn covers_crown(self) -> bool {
        !matches!(self, Self::None | Self::Headband)
    }

    pub fn shades_brow(self) -> bool {
        matches!(self, Self::Cap | Self::FlatCap | Self::Bucket | Self::Straw)
    }
}
