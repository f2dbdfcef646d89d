//! How a tool cuts wood.

use serde::{Deserialize, Serialize};

use crate::error::{Fault, between, span_between};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blade {
    pub way: Cutting,
    /// The metres of usual wood that a stroke gets through, or a second of a steady task.
    pub bite: f32,
    /// The metres of wood that are lost to a cut.
    #[serde(default)]
    pub kerf: f32,
    /// In metres; it gets no hold on anything thicker.
    pub thickest: Option<f32>,
    /// The metres above its foot between which it cuts what stands.
    #[serde(default = "at_the_foot")]
    pub heights: (f32, f32),
}

fn at_the_foot() -> (f32, f32) {
    (0.1, 0.1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cutting {
    /// A bough comes off.
    Boughs,
    /// A tree falls, a stump comes out, or a length becomes two.
    Across,
    /// It is split along the grain.
    Along,
}

impl Blade {
    pub(super) fn check(&self) -> Result<(), Fault> {
        between(self.bite, "bite", 0.001, 10.0)?;
        between(self.kerf, "kerf", 0.0, 0.1)?;
        self.thickest.iter().try_for_each(|it| between(*it, "thickest", 0.001, 10.0))?;
        span_between(self.heights, "heights", 0.05, 2.0)
    }
}
