//! What the wind has done to an umbrella, and whom the rain gets at.

use content::{Canopy, Content};
use glam::{Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use space::Space;

use super::Things;
use super::item::Item;
use crate::clock::Tick;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ribs {
    /// How often it has been turned inside out, and since when it is.
    pub flips: u8,
    pub inside_out: Option<Tick>,
    /// It stays inside out.
    pub broken: bool,
    /// Whether it was held in the rain when that was last looked at. It opens and folds as this
    /// changes, so a click has the last word.
    pub in_the_rain: bool,
}

/// The dry spot under an umbrella that is held open.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shade {
    /// Level with its bearer's feet.
    pub middle: Vec3,
    pub radius: f32,
}

impl Ribs {
    /// The seconds for which a gust leaves it inside out.
    pub const FLIPPED: f32 = 2.2;
}

impl Item {
    pub fn canopy(&self, content: &Content) -> Option<Canopy> {
        content.items[self.kind].opens?.canopy
    }
}

impl Things {
    pub fn is_under_an_umbrella(&self, feet: Vec3) -> bool {
        /// Metres by which somebody may stand higher or lower than its bearer.
        const LEVEL: f32 = 0.8;
        self.shades.iter().any(|Shade { middle, radius }| {
            middle.xz().distance(feet.xz()) < *radius && (middle.y - feet.y).abs() < LEVEL
        })
    }

    /// Whether a roof or an umbrella keeps the rain off somebody.
    pub fn is_sheltered(&self, feet: Vec3, space: &Space) -> bool {
        let is_in = |car: &super::Car| car.plot().contains(glam::Vec2::new(feet.x, feet.z));
        space.is_covered(feet)
            || self.is_under_an_umbrella(feet)
            || self.car.as_ref().is_some_and(is_in)
    }
}
