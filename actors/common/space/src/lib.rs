//! Ground and shapes, and read-only queries on them.
//!
//! Everything here is derived from the site's sizes. It travels with the snapshot, since steering,
//! minds, the camera, posing and sound all ask about it.

mod curve;
mod feat;
mod fixtures;
mod ground;
mod growth;
mod pitch;
mod plants;
mod raster;
mod solid;
mod solids;
mod stride;
pub mod structure;
mod wires;

use std::sync::Arc;

use content::site::{Plant, Stint, Surface};
use content::{Catalog, Content, Id};
use glam::{Vec2, Vec3, Vec3Swizzles};

pub use curve::{along, smooth};
pub use feat::{
    Agility, Clamber, FOOTFALL, Fall, Feat, FeatKind, Flight, Mishap, Settle, Tumble, Way,
};
pub use fixtures::{Fixture, Station};
pub use ground::{Ground, Pit, noise};
pub use growth::Raised;
pub use pitch::Pitch;
pub use plants::{OLD_LEAN, PlantId, crown_radius, stem_radius};
pub use raster::Raster;
pub use solid::{Owner, Role, Solid};
pub use solids::Solids;
pub use stride::{BODY_HEIGHT, BODY_RADIUS, Beam, Motion, Resolve, STEP_HEIGHT, Stride};
pub use wires::Span;

use growth::Growth;
use structure::cellar;

/// What lies lower than so many metres is no obstacle on the walking map.
const WALKED_OVER: f32 = 0.12;

/// One place: its ground and all that stands on it. A copy shares all that is not changed.
#[derive(Clone)]
pub struct Space {
    pub ground: Arc<Ground>,
    pub solids: Solids,
    /// The same as the walking map has it: on one level, with each thing and stairwell as one box.
    pub outlines: Solids,
    /// The site's props that are ready for use, and then the tents.
    pub fixtures: Arc<Catalog<Fixture>>,
    /// The same with those that are yet to come, or have gone.
    pub planned: Arc<Catalog<Fixture>>,
    pub tents: Arc<[Id<Fixture>]>,
    /// Each of those, as often as it has room for a pair.
    pub beds: Arc<[Id<Fixture>]>,
    /// Single ones, hedges and the forest, those that have been felled among them.
    pub plants: Arc<[Plant]>,
    /// Their places in that list, sorted.
    plants_by_id: Arc<[(PlantId, usize)]>,
    growth: Arc<Growth>,
    /// Which of its pieces are up.
    standing: Arc<[bool]>,
}

impl Space {
    /// The finished site with tents for so many pairs, or as many as its camps hold.
    pub fn new(content: &Content, pairs: usize) -> Self {
        Self::made(content, pairs, true)
    }

    /// Unless it `is_finished`, [`Self::raised`] can take it back to any point of its building.
    pub fn made(content: &Content, pairs: usize, is_finished: bool) -> Self {
        let (site, mut growth) = (&content.site, Growth::new(is_finished));
        let ground = Ground::new(site, is_finished);
        let plants = plants::grow(site, &ground);
        let mut solids = structure::of_site(site, &ground, &mut growth);
        solids.extend(plants.iter().map(|plant| plants::solid(plant, &ground)));
        let mut outlines = solids.clone();
        for building in site.buildings.values() {
            if let Some(below) = &building.cellar {
                let base = ground.land(building.plot.at);
                solids.extend(cellar::solids(building, below, base));
                outlines.push(cellar::outline(building, below, base));
            }
        }

        let filed = |outlines: &[Solid]| Solids::new(site.size, outlines.to_vec());
        let mut fixtures = fixtures::props(content, &filed(&outlines), &ground, &growth);
        let mut put_up = |things: &[(Id<Fixture>, Fixture)], outlines: &mut Vec<Solid>| {
            for fixture in things.iter().flat_map(|it| it.1.as_it_is_built()) {
                let spell = fixture.spell.from(Stint::FRAME);
                let [own, outer] = growth.enter(spell, fixture.colliders(content));
                solids.extend(own);
                outlines.extend(outer);
            }
        };
        put_up(&fixtures, &mut outlines);
        let pitched = fixtures::tents(content, &filed(&outlines), &ground, pairs);
        put_up(&pitched, &mut outlines);
        let tents = pitched.iter().map(|(id, _)| *id).collect();
        let beds = pitched.iter().flat_map(|(id, it)| vec![*id; it.pairs()]).collect();
        fixtures.extend(pitched);

        let [solids, outlines] = [solids, outlines].map(|all| Solids::new(site.size, all));
        let fixtures = Arc::new(Catalog::from_iter(fixtures));
        let mut by_id: Vec<_> = plants.iter().map(PlantId::of).zip(0..).collect();
        by_id.sort_unstable();
        Self {
            ground: Arc::new(ground),
            solids,
            outlines,
            planned: Arc::clone(&fixtures),
            fixtures,
            tents,
            beds,
            plants: plants.into(),
            plants_by_id: by_id.into(),
            standing: growth.lasting(),
            growth: Arc::new(growth),
        }
    }

    /// Gives an item or a plant other solids. Walkers go round those that they cannot step over.
    pub fn replace(&mut self, owner: Owner, before: &[Solid], after: &[Solid]) {
        self.solids.replace(owner, before, after);
        let outlines: Vec<_> = after.iter().filter(|it| self.is_in_the_way(it)).copied().collect();
        self.outlines.replace(owner, before, &outlines);
    }

    /// Whether it is an obstacle on the walking map.
    pub fn is_in_the_way(&self, solid: &Solid) -> bool {
        let floor = self.floor_height(solid.plot.at);
        solid.blocks_walkers()
            && !solid.is_a_leaf()
            && solid.top > floor + WALKED_OVER
            && solid.bottom < floor + BODY_HEIGHT
    }

    /// None once it has been felled.
    pub fn plant(&self, id: PlantId) -> Option<&Plant> {
        let place = self.plants_by_id.binary_search_by_key(&id, |it| it.0).ok()?;
        self.stem(id).map(|_| &self.plants[self.plants_by_id[place].1])
    }

    /// The solid of a plant that stands.
    pub fn stem(&self, id: PlantId) -> Option<&Solid> {
        self.solids.near(id.at()).find(|solid| solid.owner == Owner::Plant(id))
    }

    /// The height that a walker has here: of the ground, a step or the ground floor.
    pub fn floor_height(&self, point: Vec2) -> f32 {
        self.solids.floor_at(point, self.ground.height(point))
    }

    /// The same for feet that may be in a cellar: floors over their head do not count.
    /// A sloping roof is a floor for those who are on it.
    pub fn floor_under(&self, feet: Vec3) -> f32 {
        let (at, knees) = (feet.xz(), feet.y + STEP_HEIGHT);
        let bears = |it: &&Solid| {
            let is_trodden = || it.pitch.is_some() && it.top_at(at) < knees;
            it.bottom < knees && (it.role == Role::Floor || is_trodden()) && it.plot.contains(at)
        };
        let floors = self.solids.near(at).filter(bears);
        floors.fold(self.ground.height(at), |height, floor| height.max(floor.top_at(at)))
    }

    /// The point on the floor of [`Self::floor_height`].
    pub fn on_floor(&self, point: Vec2) -> Vec3 {
        Vec3::new(point.x, self.floor_height(point), point.y)
    }

    /// What feet at this point stand on.
    pub fn surface(&self, feet: Vec3) -> Surface {
        let above_ground = feet.y - self.ground.height(feet.xz());
        if above_ground > 0.1 {
            Surface::Wood
        } else if self.ground.is_in_cellar(feet) {
            Surface::Concrete
        } else {
            self.ground.surface(feet.xz())
        }
    }

    /// Whether a roof keeps the rain off this point.
    pub fn is_covered(&self, point: Vec3) -> bool {
        /// Metres by which feet on a roof may seem to be in it.
        const SUNK: f32 = 0.01;
        let at = point.xz();
        let over = |solid: &Solid| solid.distance(at) <= 0.0 && solid.top_at(at) > point.y + SUNK;
        self.solids.near(at).any(|solid| solid.role == Role::Roof && over(solid))
    }

    /// Whether a walker can stand here with `room` metres to spare, up to [`Solids::REACH`].
    pub fn is_open(&self, point: Vec2, room: f32) -> bool {
        self.ground.contains(point) && self.outlines.is_clear(point, BODY_RADIUS + room)
    }

    /// The nearest to `near` within 8 m that has no wall between it and `from`.
    pub fn open_ground(&self, from: Vec2, near: Vec2) -> Option<Vec2> {
        let waist = |at: Vec2| self.on_floor(at) + Vec3::Y;
        let mut spiral = (0..400).map(|it| near + Vec2::from_angle(it as f32) * it as f32 / 50.0);
        spiral
            .find(|at| self.is_open(*at, 0.1) && !self.solids.wall_between(waist(from), waist(*at)))
    }

    /// How far a ball gets from `from` towards `to` before it meets the ground or anything that
    /// cannot be seen through, in metres.
    pub fn sweep(&self, from: Vec3, to: Vec3, radius: f32) -> f32 {
        const PACE: f32 = 0.1;
        let (direction, length) = (to - from).normalize_and_length();
        let reach = self.solids.sweep(from, direction, length, radius);
        let buried = |metres: &f32| {
            let point = from + direction * *metres;
            point.y - radius < self.ground.height(point.xz())
        };
        let mut paces = (1..=(reach / PACE) as u32).map(|pace| pace as f32 * PACE);
        let Some(mut beyond) = paces.find(buried).or(Some(reach).filter(buried)) else {
            return reach;
        };
        // Halving finds the place itself, so that a camera glides over the ground without steps.
        let mut before = (beyond - PACE).max(0.0);
        for _ in 0..8 {
            let middle = before.midpoint(beyond);
            *(if buried(&middle) { &mut beyond } else { &mut before }) = middle;
        }
        before
    }
}
