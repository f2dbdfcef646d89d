//! The site's ground and what grows on it.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Site, Spell, each, within};
use crate::Content;
use crate::error::{Fault, between, require};
use crate::plot::Plot;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Relief {
    /// Waves of unevenness, each as its length and its height in metres.
    pub waves: Vec<(f32, f32)>,
    /// Later ones lie over earlier ones.
    pub rises: Vec<Rise>,
}

/// Level ground at a set height.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rise {
    pub plot: Plot,
    pub height: f32,
    /// Metres round it over which it meets the land.
    pub bank: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Surface {
    #[default]
    Grass,
    Needles,
    Field,
    Earth,
    Gravel,
    Cobbles,
    Concrete,
    Tar,
    Wood,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    pub plot: Plot,
    pub surface: Surface,
    /// The oval within the plot, not all of it.
    #[serde(default)]
    pub oval: bool,
    #[serde(default)]
    pub when: Spell,
}

impl Patch {
    pub fn plain(plot: Plot, surface: Surface) -> Self {
        Self { plot, surface, oval: false, when: Spell::default() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Road {
    /// A smooth curve runs through them.
    pub points: Vec<Vec2>,
    pub width: f32,
    pub surface: Surface,
    /// Two wheel ruts with grass between them.
    #[serde(default)]
    pub rutted: bool,
    /// Lanes between painted lines.
    #[serde(default)]
    pub lanes: u8,
    #[serde(default)]
    pub when: Spell,
}

/// A round piece of water. Those that overlap make one pond.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pond {
    pub at: Vec2,
    pub radius: f32,
    /// The height of the water.
    pub level: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Species {
    Pine,
    Linden,
    Oak,
    /// Half dead, and leaning.
    OldOak,
    Birch,
    Apple,
    Bush,
    Elder,
    Lilac,
}

impl Species {
    pub fn is_bush(self) -> bool {
        matches!(self, Self::Bush | Self::Elder | Self::Lilac)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plant {
    pub species: Species,
    pub at: Vec2,
    pub height: f32,
}

/// Plants in a row.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hedge {
    pub points: Vec<Vec2>,
    /// Picked from at random.
    pub species: Vec<Species>,
    pub height: f32,
    pub spacing: f32,
}

impl Hedge {
    pub(super) fn plant_count(&self) -> f32 {
        self.points.windows(2).map(|pair| pair[0].distance(pair[1])).sum::<f32>() / self.spacing
    }
}

/// Trees everywhere but in the clearings and on roads, buildings and water.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forest {
    pub spacing: f32,
    /// Picked from at random, each with its usual height.
    pub species: Vec<(Species, f32)>,
    pub clearings: Vec<Plot>,
}

impl Site {
    pub(super) fn check_land(&self, content: &Content) -> Result<(), Fault> {
        let check_digging = |when: Spell, surface| {
            let can_be_dug = when == Spell::default()
                || (surface == Surface::Earth && when.lasts() && !when.only_if_built);
            require(can_be_dug, "when", "be left out, but for earth that stays")?;
            when.check("when", content)
        };
        require(self.relief.waves.len() <= 8, "relief.waves", "hold at most 8")?;
        each("relief.waves", &self.relief.waves, |(length, height)| {
            between(*length, "length", 2.0, 1000.0).and(between(*height, "height", 0.0, 20.0))
        })?;
        each("relief.rises", &self.relief.rises, |rise| {
            between(rise.bank, "bank", 0.5, 100.0).and(between(rise.height, "height", -20.0, 20.0))
        })?;
        each("patches", &self.patches, |patch| {
            check_digging(patch.when, patch.surface).and(self.check_points("plot", [patch.plot.at]))
        })?;
        let check_road = |road: &Road| {
            check_digging(road.when, road.surface)?;
            between(road.width, "width", 0.3, 30.0).and(self.check_path(road.points.clone()))
        };
        within("roads", self.roads.check(check_road))?;
        each("ponds", &self.ponds, |pond| {
            self.check_points("at", [pond.at])?;
            between(pond.radius, "radius", 1.0, 100.0)
                .and(between(pond.level, "level", -20.0, 20.0))
        })?;
        each("plants", &self.plants, |plant| {
            between(plant.height, "height", 0.3, 40.0).and(self.check_points("at", [plant.at]))
        })?;
        each("hedges", &self.hedges, |hedge| {
            require(!hedge.species.is_empty(), "species", "hold at least one")?;
            between(hedge.height, "height", 0.3, 40.0)?;
            between(hedge.spacing, "spacing", 0.5, 100.0).and(self.check_path(hedge.points.clone()))
        })?;
        between(self.forest.spacing, "forest.spacing", 3.0, 100.0)?;
        each("forest.clearings", &self.forest.clearings, |_| Ok(()))?;
        each("forest.species", &self.forest.species, |(_, tall)| {
            between(*tall, "height", 0.3, 40.0)
        })
    }
}
