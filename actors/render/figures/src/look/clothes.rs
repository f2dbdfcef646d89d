//! Tops, trousers, skirts and shoes.

use serde::Deserialize;

use crate::colour::Colour;

/// Numbered as in `fabric.glsl`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    #[default]
    Plain,
    Stripes,
    Plaid,
    Flowers,
    TieDye,
    Spots,
}

impl Pattern {
    /// The share of the cloth that is in the accent's colour.
    fn cover(self) -> f32 {
        match self {
            Self::Plain => 0.0,
            Self::Flowers | Self::Spots => 0.2,
            Self::Stripes | Self::Plaid | Self::TieDye => 0.38,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fabric {
    pub ground: Colour,
    /// Of the print, the emblem and the piping.
    #[serde(default = "Fabric::unbleached")]
    pub accent: Colour,
    #[serde(default)]
    pub pattern: Pattern,
}

impl Fabric {
    pub fn plain(ground: Colour) -> Self {
        Self { ground, accent: Self::unbleached(), pattern: Pattern::Plain }
    }

    /// Its colour from too far off to make out the print.
    pub fn blurred(&self) -> Colour {
        self.ground.mixed(self.accent, self.pattern.cover())
    }

    fn unbleached() -> Colour {
        Colour::hex(0xF0E8D8)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Top {
    pub fabric: Fabric,
    /// The share of the arm that they cover.
    pub sleeves: f32,
    pub neck: Neck,
    pub hem: Hem,
    pub layer: Layer,
    /// Of the shirt under a jacket, or of what is worn over the top.
    pub layer_colour: Colour,
    pub emblem: Emblem,
    pub piping: bool,
}

impl Top {
    /// The colour of the trunk from far off.
    pub fn blurred(&self, skin: Colour) -> Colour {
        let worn = if self.hem == Hem::Shirtless { skin } else { self.fabric.blurred() };
        let cover = match self.layer {
            Layer::None => 0.0,
            Layer::Jacket | Layer::Braces => 0.15,
            Layer::Apron | Layer::Dungarees => 0.7,
            Layer::Waistcoat => 0.85,
        };
        worn.mixed(self.layer_colour, cover)
    }
}

/// Numbered as in `tailoring.glsl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Neck {
    Crew,
    Scoop,
    Vee,
    /// With buttons down the front.
    Collar,
    /// With strings and a pouch.
    Hood,
}

/// Where a top ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hem {
    Shirtless,
    Cropped,
    Tucked,
    /// It hangs over the waistband.
    Loose,
}

/// A second garment on the trunk. Numbered as in `tailoring.glsl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Layer {
    None,
    /// The top itself is one, and hangs open over a shirt.
    Jacket,
    Waistcoat,
    Dungarees,
    Braces,
    Apron,
}

/// A print on the chest. Numbered as in `tailoring.glsl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Emblem {
    None,
    Sun,
    Bolt,
    /// This one is on the back too.
    Spiral,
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
    /// On the thighs, with patches on the knees.
    pub pockets: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shoes {
    pub kind: Footwear,
    pub colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Footwear {
    Barefoot,
    Sandals,
    Trainers,
    Boots,
    Wellies,
}

impl Footwear {
    pub fn is_closed(self) -> bool {
        !matches!(self, Self::Barefoot | Self::Sandals)
    }

    /// Metres by which it reaches above the ankle.
    pub fn shaft(self) -> f32 {
        match self {
            Self::Boots => 0.11,
            Self::Wellies => 0.27,
            _ => 0.0,
        }
    }
}
