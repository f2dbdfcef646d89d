//! Where trees and bushes stand, and how thick they are.

use content::site::{Plant, Site, Species, Surface};
use fastrand::Rng;
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::curve::along;
use crate::ground::Ground;
use crate::raster::Raster;
use crate::solid::{Owner, Role, Solid};

/// The same forest stands in every game.
const SEED: u64 = 1;
/// Metres that the forest keeps from roads, buildings, props and water.
const VERGE: f32 = 2.5;

/// Where it stands, in decimetres, so that a save outlives changes to the rest of the site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlantId(pub i16, pub i16);

impl PlantId {
    pub fn of(plant: &Plant) -> Self {
        Self::near(plant.at)
    }

    pub fn near(point: Vec2) -> Self {
        let [x, z] = (point * 10.0).round().to_array().map(|it| it as i16);
        Self(x, z)
    }

    pub fn at(self) -> Vec2 {
        Vec2::new(self.0.into(), self.1.into()) / 10.0
    }
}

/// Of a tree's trunk, or of the part of a bush that nobody gets through.
pub fn stem_radius(plant: &Plant) -> f32 {
    match plant.species {
        Species::Pine | Species::Birch => 0.012 * plant.height,
        Species::OldOak => 0.026 * plant.height,
        Species::Linden | Species::Oak | Species::Apple => 0.03 * plant.height,
        Species::Bush | Species::Elder | Species::Lilac => 0.72 * crown_radius(plant),
    }
}

pub fn crown_radius(plant: &Plant) -> f32 {
    let share = match plant.species {
        Species::Pine => 0.18,
        Species::Birch => 0.25,
        Species::OldOak => 0.34,
        Species::Linden | Species::Oak => 0.42,
        Species::Apple => 0.52,
        Species::Bush | Species::Elder | Species::Lilac => 0.65,
    };
    share * plant.height
}

/// The metres by which an old oak's top stands off its foot, for each that it is tall.
pub const OLD_LEAN: Vec2 = Vec2::new(-0.042, -0.19);

pub(crate) fn solid(plant: &Plant, ground: &Ground) -> Solid {
    let foot = ground.height(plant.at);
    let stem = Solid::cylinder(
        plant.at,
        stem_radius(plant),
        foot - 1.0,
        foot + plant.height,
        Role::Barrier,
    );
    Solid { owner: Owner::Plant(PlantId::of(plant)), ..stem }
}

pub(crate) fn grow(site: &Site, ground: &Ground) -> Vec<Plant> {
    let mut luck = Rng::with_seed(SEED);
    let mut plant = |at: Vec2, stray: f32, choice: &[(Species, f32)]| {
        let (species, height) = *luck.choice(choice)?;
        let at = at + (Vec2::new(luck.f32(), luck.f32()) - 0.5) * stray;
        Some(Plant { species, at, height: height * (0.8 + 0.4 * luck.f32()) })
    };
    let mut plants = site.plants.clone();
    for hedge in &site.hedges {
        let choice: Vec<_> = hedge.species.iter().map(|species| (*species, hedge.height)).collect();
        let row = along(&hedge.points, hedge.spacing).into_iter();
        plants.extend(row.filter_map(|(at, _)| plant(at, 0.25 * hedge.spacing, &choice)));
    }
    let spacing = site.forest.spacing;
    let lattice =
        Raster::new(site.size, spacing, |at| plant(at, 0.7 * spacing, &site.forest.species));
    plants.extend(lattice.values.into_iter().flatten().filter(|it| is_forest(it.at, site, ground)));
    plants
}

fn is_forest(at: Vec2, site: &Site, ground: &Ground) -> bool {
    let round = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
    ground.contains(at)
        && round.iter().all(|step| ground.surface(at + *step * VERGE) == Surface::Needles)
        && site.buildings.values().all(|building| building.plot.distance(at) > VERGE)
        && site.props.values().all(|prop| prop.at.distance(at) > VERGE)
        && site.ponds.iter().all(|pond| pond.at.distance(at) > pond.radius + VERGE)
}
