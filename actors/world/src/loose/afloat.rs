//! Items in a pond. They float or sink by their weight, and all come to the shallows in time.

use content::Material;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::TICK_SECONDS;
use space::structure::SHALLOWS;
use space::{Role, Solid};

use super::Mover;
use crate::World;

/// The kilos of water that a cubic metre of an item's box displaces; few fill theirs.
const DISPLACED: f32 = 700.0;
/// The least metres over which the water takes up an item's weight, lest a flat one hop.
const DRAUGHT: f32 = 0.15;
/// The share of its speed that an item loses in a second.
const DRAG: f32 = 5.0;
/// The m/s at which it drifts ashore.
const CURRENT: f32 = 0.4;
/// What is left of the weight of something that sinks.
const SINKING: f32 = 0.1;

pub struct Immersion {
    /// The share of its weight that is left; below 0 if it rises.
    pub weight: f32,
    pub drag: f32,
    /// The m/s that it gains in this tick.
    pub current: Vec3,
}

impl World {
    /// It keeps out people, but not things.
    pub(crate) fn is_deep_water(&self, solid: &Solid) -> bool {
        let mut ponds = self.content.site.ponds.iter();
        solid.role == Role::Barrier && ponds.any(|pond| pond.at == solid.plot.at)
    }

    /// The height of the water that an item is in, and the way to the shore unless it has arrived.
    pub(super) fn water_round(&self, mover: &Mover) -> Option<(f32, Vec2)> {
        let at = mover.placement.at;
        let ponds = self.content.site.ponds.iter().filter(|it| it.at.distance(at.xz()) < it.radius);
        let level = ponds.clone().next()?.level;
        let outwards = ponds.map(|pond| {
            let (way, metres) = (at.xz() - pond.at).normalize_and_length();
            way * (pond.radius - SHALLOWS / 2.0 - metres - mover.size.min_element()).max(0.0)
        });
        let is_wet = at.y - mover.placement.reach(mover.size).y < level;
        is_wet.then(|| (level, outwards.sum::<Vec2>().normalize_or_zero()))
    }

    /// Out where nobody could get it back.
    pub(super) fn is_adrift(&self, mover: &Mover) -> bool {
        /// The ticks after which it counts as stranded.
        const PATIENCE: u16 = 1800;
        mover.moving.ticks < PATIENCE
            && self.water_round(mover).is_some_and(|(_, ashore)| ashore != Vec2::ZERO)
    }

    pub(super) fn immersion(&self, mover: &Mover) -> Immersion {
        let Some((level, ashore)) = self.water_round(mover) else {
            return Immersion { weight: 1.0, drag: 0.0, current: Vec3::ZERO };
        };
        let reach = mover.placement.reach(mover.size).y;
        let under = ((level - mover.placement.at.y + reach) / (2.0 * reach).max(DRAUGHT)).min(1.0);
        let lift = match self.content.items[mover.kind].material {
            Material::Metal | Material::Stone => 0.0,
            Material::Wood | Material::Food => 1.6,
            _ => DISPLACED * mover.size.element_product() / mover.kilos,
        };
        let lift = if lift < 1.0 { 1.0 - SINKING } else { lift.clamp(1.2, 3.0) };
        let current = ashore.extend(0.0).xzy() * CURRENT * DRAG * TICK_SECONDS;
        Immersion { weight: 1.0 - lift * under, drag: DRAG, current }
    }
}
