//! Where a tool meets its work, and where the hands hold it meanwhile.

use glam::Vec3;
use serde::Deserialize;

use crate::error::{Fault, require};

/// Its points are in shares of the item's size from its middle.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Working {
    /// The edge, the bar, the mouth or the spout.
    pub point: Vec3,
    /// Of a tool for two hands: where the hand that carries it goes, and where the other.
    pub grips: Option<[Vec3; 2]>,
}

impl Default for Working {
    fn default() -> Self {
        Self { point: Vec3::Y / 2.0, grips: None }
    }
}

impl Working {
    pub(super) fn check(&self) -> Result<(), Fault> {
        let is_near = |point: &Vec3| point.abs().max_element() <= 1.0;
        require(is_near(&self.point), "point", "lie between -1 and 1 each way")?;
        require(self.grips.iter().flatten().all(is_near), "grips", "lie between -1 and 1 each way")
    }
}
