//! `tuning/water.json`.

use content::site::Surface;
use content::{Content, ContentError, between};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// A surface that is not among them takes nothing.
    soils: Vec<Soil>,
    /// Millimetres that go into the air in a game hour.
    pub evaporation: f32,
    /// The share of what is in the soil that seeps away in a game hour.
    pub seepage: f32,
    /// Game hours of the hardest rain that make mud of all bare ground.
    pub hours_to_sodden: f32,
    /// Game hours in which the deepest mud and the worst stain are gone.
    pub hours_to_firm: f32,
    pub hours_to_fade: f32,
    /// The share of their speed that the deepest mud takes from anybody.
    pub mud_slows: f32,
    /// The slips in a second of racing through it, for somebody of usual sureness.
    pub mud_slips: f32,
    /// That burn a hose through, right in the flames.
    pub seconds_to_melt: f32,
    pub bladder_litres: f32,
    /// For which a full bladder can be ignored.
    pub seconds_to_burst: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Soil {
    surface: Surface,
    /// Millimetres that it takes in a second while it is dry, and in all.
    pub takes: f32,
    pub holds: f32,
}

impl Tuning {
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        content.read("tuning/water.json", |it: &Self| {
            for soil in &it.soils {
                between(soil.takes, "soils.takes", 0.0, 100.0)?;
                between(soil.holds, "soils.holds", 0.1, 1000.0)?;
            }
            between(it.evaporation, "evaporation", 0.1, 100.0)?;
            between(it.seepage, "seepage", 0.0, 10.0)?;
            between(it.hours_to_sodden, "hours_to_sodden", 0.01, 1000.0)?;
            between(it.hours_to_firm, "hours_to_firm", 0.01, 1000.0)?;
            between(it.hours_to_fade, "hours_to_fade", 0.01, 1000.0)?;
            between(it.mud_slows, "mud_slows", 0.0, 0.8)?;
            between(it.mud_slips, "mud_slips", 0.0, 10.0)?;
            between(it.seconds_to_melt, "seconds_to_melt", 0.1, 1000.0)?;
            between(it.bladder_litres, "bladder_litres", 0.1, 2.0)?;
            between(it.seconds_to_burst, "seconds_to_burst", 1.0, 1e6)
        })
    }

    pub fn soil(&self, surface: Surface) -> Option<Soil> {
        self.soils.iter().copied().find(|soil| soil.surface == surface)
    }
}
