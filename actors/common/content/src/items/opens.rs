//! What swings open and shut: the leaves of doors, and umbrellas.

use serde::Deserialize;

use crate::error::{Fault, between, require};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opens {
    /// From shut to open.
    pub seconds: f32,
    /// One is hung in each such doorway of the site, in the size that fits.
    pub hung_in: Option<Portal>,
    pub canopy: Option<Canopy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Portal {
    /// In the outer wall of a building without a ceiling.
    Gateway,
    /// In that of one with a ceiling.
    Entrance,
    Partition,
    /// Any that the site does not call `open`.
    Locked,
}

/// It keeps the rain off while it is held open. The kind's size is the open one's.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Canopy {
    /// The metres that it is thick when folded.
    pub furled: f32,
    /// Metres from its middle within which somebody stays dry.
    pub shelters: f32,
    pub flips: Gust,
    /// It breaks when it is turned inside out for this time, or by a wind of these m/s.
    pub lives: u8,
    pub breaks_from: f32,
}

/// The risk that the wind gets the better of something.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gust {
    /// In m/s.
    pub from: f32,
    /// In a second, for each m/s more.
    pub chance: f32,
}

/// Which way an item is swung.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sweep {
    Open,
    Shut,
}

impl Opens {
    pub(super) fn check(&self) -> Result<(), Fault> {
        between(self.seconds, "seconds", 0.1, 10.0)?;
        let is_one = self.hung_in.is_none() || self.canopy.is_none();
        require(is_one, "canopy", "not be hung in a doorway")?;
        self.canopy.iter().try_for_each(|it| it.check().map_err(|it| it.within("canopy")))
    }
}

impl Canopy {
    fn check(&self) -> Result<(), Fault> {
        between(self.furled, "furled", 0.01, 0.5)?;
        between(self.shelters, "shelters", 0.3, 3.0)?;
        between(self.breaks_from, "breaks_from", 1.0, 100.0)?;
        require(self.lives > 0, "lives", "be 1 or more")?;
        self.flips.check().map_err(|fault| fault.within("flips"))
    }
}

impl Gust {
    /// The chance in a second, in a wind of so many m/s.
    pub fn risk(self, wind: f32) -> f32 {
        (wind - self.from).max(0.0) * self.chance
    }

    pub(super) fn check(self) -> Result<(), Fault> {
        between(self.from, "from", 0.0, 100.0)?;
        between(self.chance, "chance", 0.0, 10.0)
    }
}

impl Sweep {
    /// How far open it ends.
    pub fn end(self) -> f32 {
        f32::from(self == Self::Open)
    }
}
