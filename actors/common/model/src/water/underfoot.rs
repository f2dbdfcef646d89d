//! The one rule for what feet meet, of rain and of poured water alike.

use content::site::Surface;
use glam::{FloatExt, Vec3, Vec3Swizzles};
use serde::Serialize;
use space::Space;

use super::{Soak, Spot, Water};
use crate::snapshot::WorldView;
use crate::wear::Wear;

/// The millimetres that wet the ground fully, and between which a film becomes a puddle.
const WETTING: f32 = 2.0;
const POOLING: (f32, f32) = (0.7, 3.0);
/// The wear between which turf gives way.
const TURF: (f32, f32) = (0.3, 0.62);
/// How muddy sodden ground is that is bare, and the share of it that lies under puddles.
const RAIN_MUD: f32 = 0.75;
const RAIN_PUDDLES: f32 = 0.4;

/// Each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Underfoot {
    pub wet: f32,
    pub puddle: f32,
    pub mud: f32,
    pub stain: f32,
}

fn ramp((from, to): (f32, f32), value: f32) -> f32 {
    f32::inverse_lerp(from, to, value).clamp(0.0, 1.0)
}

impl Underfoot {
    /// From 0 to 1: how readily a surface turns to mud. Grass holds out until it is trampled.
    pub fn softness(surface: Surface, wear: impl FnOnce() -> f32) -> f32 {
        match surface {
            Surface::Earth | Surface::Field => 1.0,
            Surface::Grass | Surface::Needles => ramp(TURF, wear()),
            _ => 0.0,
        }
    }

    /// From 0 to 1.
    pub fn slipperiness(self) -> f32 {
        self.wet.max(self.mud)
    }
}

impl From<Spot> for Underfoot {
    fn from(spot: Spot) -> Self {
        let wet = ((spot.damp() + spot.depth()) / WETTING).min(1.0);
        Self { wet, puddle: ramp(POOLING, spot.depth()), mud: spot.mud, stain: spot.stain }
    }
}

impl Water {
    /// `wetness` is the rain's.
    pub fn underfoot(&self, feet: Vec3, space: &Space, wear: &Wear, wetness: f32) -> Underfoot {
        /// Metres above the floor from which feet stand on something else.
        const RAISED: f32 = 0.1;
        let spot = self.ground.spot(Soak::nearest(feet.xz()));
        let is_in_it =
            spot != Spot::default() && (feet.y - space.floor_height(feet.xz())).abs() < RAISED;
        let poured = if is_in_it { spot.into() } else { Underfoot::default() };
        if wetness.max(self.sodden) <= 0.0 || space.is_covered(feet) {
            return poured;
        }
        let soft = self.sodden * Underfoot::softness(space.surface(feet), || wear.at(feet.xz()));
        Underfoot {
            wet: poured.wet.max(wetness),
            puddle: poured.puddle.max(RAIN_PUDDLES * soft * wetness),
            mud: poured.mud.max(RAIN_MUD * soft),
            ..poured
        }
    }
}

impl WorldView {
    pub fn underfoot(&self, feet: Vec3) -> Underfoot {
        self.things.water.underfoot(feet, &self.space, &self.wear, self.wetness)
    }
}
