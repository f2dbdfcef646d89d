//! What is worn, and the colour that it is dyed.

use serde::{Deserialize, Serialize};

use super::Gust;
use crate::error::Fault;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Garment {
    /// What is painted on whoever wears it.
    pub make: Make,
    pub blows_off: Option<Gust>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Make {
    Cap,
    FlatCap,
    Beanie,
    StrawHat,
    Pullover,
    /// A pullover whose hood goes up in the rain.
    Hoodie,
    /// The top of their own look. They go without while it is round the hips, and it comes off no further.
    Shirt,
}

/// Where a garment goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wearing {
    On,
    RoundTheHips,
    /// From the body into the hand.
    Off,
    /// From the body onto what is before them.
    Down,
}

/// `0xrrggbb`, and `"#rrggbb"` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Dye(pub u32);

impl Garment {
    pub fn is_a_hat(self) -> bool {
        !matches!(self.make, Make::Pullover | Make::Hoodie | Make::Shirt)
    }

    /// Whether the two cannot be worn at once.
    pub fn rivals(self, other: Self) -> bool {
        let layer = |it: Self| (it.is_a_hat(), it.make == Make::Shirt);
        layer(self) == layer(other)
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        self.blows_off.iter().try_for_each(|it| it.check().map_err(|it| it.within("blows_off")))
    }
}

impl Default for Dye {
    /// Brick red.
    fn default() -> Self {
        Self(0xc8483c)
    }
}

impl TryFrom<String> for Dye {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let is_hex = |it: &&str| it.len() == 6 && it.bytes().all(|it| it.is_ascii_hexdigit());
        let digits = text.strip_prefix('#').filter(is_hex);
        let code = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        code.map(Self).ok_or_else(|| format!("`{text}` is no colour; write it like \"#c8483c\""))
    }
}

impl From<Dye> for String {
    fn from(Dye(code): Dye) -> Self {
        format!("#{code:06x}")
    }
}
