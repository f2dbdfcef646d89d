//! What a person looks like: build, head and clothes.

use serde::Deserialize;

use crate::colour::Colour;

/// The height that bones, poses and drawings are written for. Everybody is scaled from it.
pub const MODEL_HEIGHT: f32 = 1.75;

#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub build: Build,
    pub skin: Colour,
    pub head: Head,
    pub top: Top,
    pub bottom: Bottom,
    pub shoes: Colour,
    pub boots: bool,
    /// A small one, across the chest.
    pub bag: Option<Colour>,
    pub rucksack: Colour,
    pub mat: Colour,
    pub necklace: bool,
    pub tattoo: bool,
    /// Shifts every wobble and crease.
    pub seed: f32,
}

impl Look {
    /// What shows of the head from above.
    pub fn crown(&self) -> Colour {
        if self.head.hat == Hat::None { self.scalp() } else { self.head.hat_colour }
    }

    /// What shows of the head from behind.
    pub fn scalp(&self) -> Colour {
        if self.head.hair == Hair::Bald { self.skin } else { self.head.hair_colour }
    }
}

/// Its measures are half widths in metres, on a body of [`MODEL_HEIGHT`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Build {
    /// Their height over [`MODEL_HEIGHT`].
    pub scale: f32,
    /// 0 is broad in the shoulder, 1 is full in bust and hip.
    pub curves: f32,
    /// From 0 to 1.
    pub weight: f32,
}

impl Build {
    pub fn shoulders(&self) -> f32 {
        0.168 - 0.024 * self.curves + 0.02 * self.weight
    }

    pub fn ribs(&self) -> f32 {
        0.154 - 0.026 * self.curves + 0.03 * self.weight
    }

    pub fn waist(&self) -> f32 {
        0.13 - 0.024 * self.curves + 0.066 * self.weight
    }

    pub fn hips(&self) -> f32 {
        0.156 + 0.014 * self.curves + 0.04 * self.weight
    }

    /// A factor, like the two below.
    pub fn arm_girth(&self) -> f32 {
        1.0 - 0.15 * self.curves + 0.28 * self.weight
    }

    pub fn leg_girth(&self) -> f32 {
        0.96 + 0.3 * self.weight
    }

    /// Heads vary less than heights do.
    pub fn head_size(&self) -> f32 {
        (1.1 - 0.04 * self.curves) * (1.6 - 0.6 * self.scale)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Head {
    pub hair: Hair,
    pub hair_colour: Colour,
    /// Radians round the head.
    pub parting: f32,
    pub fringe: bool,
    pub eyes: Colour,
    /// From 0, narrow, to 1, square.
    pub jaw: f32,
    /// From 0, small, to 1, large.
    pub nose: f32,
    /// Their fullness, round 1.
    pub lips: f32,
    pub beard: Beard,
    pub glasses: Glasses,
    /// From 0, a young adult, to 1, an old one.
    pub age: f32,
    /// From 0 to 1.
    pub makeup: f32,
    pub earrings: bool,
    pub hat: Hat,
    pub hat_colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hair {
    Bald,
    Cropped,
    Tousled,
    Afro,
    Bob,
    Long,
    Bun,
    Ponytail,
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
}

/// Numbered as in `face.frag`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Beard {
    None,
    Stubble,
    Moustache,
    Full,
}

/// Numbered as in `face.frag`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Glasses {
    None,
    Round,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hat {
    None,
    Cap,
    Beanie,
    Bucket,
    Straw,
}

impl Hat {
    /// Metres from the middle of the head to the edge of the brim.
    pub fn brim(self) -> Option<f32> {
        match self {
            Self::None | Self::Beanie => None,
            Self::Cap => Some(0.1),
            Self::Bucket => Some(0.12),
            Self::Straw => Some(0.16),
        }
    }
}

/// Numbered as in `fabric.glsl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    Plain,
    Stripes,
    Plaid,
    Flowers,
    TieDye,
    Spots,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fabric {
    pub ground: Colour,
    pub accent: Colour,
    pub pattern: Pattern,
}

impl Fabric {
    /// Its colour from too far off to make out the print.
    pub fn blurred(&self) -> Colour {
        let share = if self.pattern == Pattern::Plain { 0.0 } else { 0.3 };
        Colour::of_channels(self.ground.channels().lerp(self.accent.channels(), share))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Top {
    pub fabric: Fabric,
    /// The share of the arm that they cover.
    pub sleeves: f32,
    /// Metres from the nape down to the neckline.
    pub neck_drop: f32,
    pub hem: Hem,
    /// The shirt under an open jacket.
    pub worn_over: Option<Colour>,
    pub emblem: bool,
    pub piping: bool,
}

/// Where a top ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hem {
    Cropped,
    Tucked,
    /// It hangs over the waistband.
    Loose,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bottom {
    pub fabric: Fabric,
    /// The share of the leg that it covers.
    pub length: f32,
    /// From 0, slim, to 1, wide.
    pub flare: f32,
    pub skirt: bool,
    pub piping: bool,
}
