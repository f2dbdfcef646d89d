//! How much care a frame is painted with: the presets of `quality.json`, and the rungs between.

use std::str::FromStr;

use content::{Content, ContentError, Fault, between, require};
use glam::FloatExt;
use serde::{Deserialize, Serialize};

/// From one entry of the file to the next.
const RUNGS_APART: usize = 2;
/// Supersampling stops at this many pixels a side, which every driver can hold.
const MOST_SUPERSAMPLED: f32 = 8192.0;
/// Fewer rows of pixels would save little, and show nothing that could be told apart.
const FEWEST_ROWS: f32 = 270.0;

/// What a player chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    Low = 1,
    Medium,
    #[default]
    High,
    Ultra,
}

/// All but `scale` multiply the distances at which something turns coarse or is left out.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quality {
    /// The world's pixels to one of the picture's, each way.
    pub scale: f32,
    pub scenery: f32,
    pub grass: f32,
    pub people: f32,
    /// Of the scenery in water. At 0, water mirrors only the hills and the sky.
    pub mirror: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ladder {
    /// Rung 0, which only the governor goes down to.
    least: Quality,
    low: Quality,
    medium: Quality,
    high: Quality,
    ultra: Quality,
}

impl Preset {
    pub(crate) fn rung(self) -> usize {
        self as usize * RUNGS_APART
    }
}

impl FromStr for Preset {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "low" => Ok(Self::Low),
            "medium" => Ok(Self::Medium),
            "high" => Ok(Self::High),
            "ultra" => Ok(Self::Ultra),
            _ => Err("give low, medium, high or ultra"),
        }
    }
}

impl Quality {
    /// The size at which the world is painted for a picture of this size.
    pub fn scaled(&self, size: [u32; 2]) -> [u32; 2] {
        let room = MOST_SUPERSAMPLED / size[0].max(size[1]) as f32;
        let scale = self.scale.clamp((FEWEST_ROWS / size[1] as f32).min(1.0), room.max(1.0));
        size.map(|side| ((side as f32 * scale).round() as u32).max(1))
    }

    fn fields(&self) -> [f32; 5] {
        [self.scale, self.scenery, self.grass, self.people, self.mirror]
    }

    fn blended(&self, other: &Self, share: f32) -> Self {
        let [scale, scenery, grass, people, mirror] =
            std::array::from_fn(|field| self.fields()[field].lerp(other.fields()[field], share));
        Self { scale, scenery, grass, people, mirror }
    }

    fn check(&self, below: &Self) -> Result<(), Fault> {
        between(self.scale, "scale", 0.25, 2.0)?;
        between(self.scenery, "scenery", 0.2, 4.0)?;
        between(self.grass, "grass", 0.1, 2.0)?;
        between(self.people, "people", 0.1, 4.0)?;
        between(self.mirror, "mirror", 0.0, 2.0)?;
        let rises = self.fields().into_iter().zip(below.fields()).all(|(it, below)| it >= below);
        require(rises, "", "have no number smaller than the preset below it has")
    }
}

impl Ladder {
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        content.read("quality.json", Self::check)
    }

    pub fn at(&self, rung: usize) -> Quality {
        let entries = self.entries().map(|(_, quality)| quality);
        let (below, above) = (entries[rung / RUNGS_APART], entries[rung.div_ceil(RUNGS_APART)]);
        below.blended(above, (rung % RUNGS_APART) as f32 / RUNGS_APART as f32)
    }

    fn entries(&self) -> [(&'static str, &Quality); 5] {
        let Self { least, low, medium, high, ultra } = self;
        [("least", least), ("low", low), ("medium", medium), ("high", high), ("ultra", ultra)]
    }

    fn check(&self) -> Result<(), Fault> {
        let mut below = &self.least;
        for (name, quality) in self.entries() {
            quality.check(below).map_err(|fault| fault.within(name))?;
            below = quality;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ladder() -> Ladder {
        Ladder::load(&Content::load(None).unwrap()).unwrap()
    }

    #[test]
    fn each_rung_paints_more_pixels_and_the_default_one_paints_all() {
        let (ladder, size) = (ladder(), [1280, 720]);
        let widths = (0..=Preset::Ultra.rung()).map(|rung| ladder.at(rung).scaled(size)[0]);
        assert!(widths.is_sorted_by(|below, above| below < above));
        assert_eq!(ladder.at(Preset::default().rung()).scaled(size), size);
        assert_eq!(ladder.at(Preset::Low.rung()), ladder.low);
    }

    #[test]
    fn scaling_leaves_a_size_that_can_be_painted() {
        let Ladder { least, ultra, .. } = ladder();
        assert_eq!(least.scaled([1, 1]), [1, 1]);
        assert_eq!(least.scaled([640, 360]), [480, 270]);
        assert_eq!(ultra.scaled([7680, 4320]), [8192, 4608]);
        assert_eq!(ultra.scaled([10_000, 100]), [10_000, 100]);
    }
}
