//! Ground and shapes, and read-only queries on them.
//!
//! Everything here is derived from the site's sizes. It travels with the snapshot, since steering,
//! minds, the camera, posing and sound all ask about it.

mod curve;
mod fixtures;
mod ground;
mod plants;
mod raster;
mod solids;
mod stride;
pub mod structure;

use content::site::{Plant, Surface};
use content::{Catalog, Content, Id};
use glam::{Vec2, Vec3, Vec3Swizzles};

pub use curve::{along, smooth};
pub use fixtures::{Fixture, Station};
pub use ground::{Ground, noise};
pub use plants::{crown_radius, stem_radius};
pub use raster::Raster;
pub use solids::{Role, Solid, Solids};
pub use stride::{BODY_HEIGHT, BODY_RADIUS, Motion, STEP_HEIGHT, Stride};

/// One place: its ground and all that stands on it.
pub struct Space {
    pub ground: Ground,
    pub solids: Solids,
    /// The site's props, and then the tents.
    pub fixtures: Catalog<Fixture>,
    pub tents: Vec<Id<Fixture>>,
    /// Single ones, hedges and the forest.
    pub plants: Vec<Plant>,
}

impl Space {
    /// The site with `tents` tents, or as many as its camps hold.
    pub fn new(content: &Content, tents: usize) -> Self {
        let site = &content.site;
        let ground = Ground::new(site);
        let plants = plants::grow(site, &ground);
        let mut solids = structure::of_site(site, &ground);
        solids.extend(plants.iter().map(|plant| plants::solid(plant, &ground)));
        let mut fixtures =
            fixtures::props(content, &Solids::new(site.size, solids.clone()), &ground);
        solids.extend(fixtures.iter().flat_map(|(_, fixture)| fixture.solids(content)));

        let pitched =
            fixtures::tents(content, &Solids::new(site.size, solids.clone()), &ground, tents);
        solids.extend(pitched.iter().flat_map(|(_, tent)| tent.solids(content)));
        let tents = pitched.iter().map(|(id, _)| *id).collect();
        fixtures.extend(pitched);

        let solids = Solids::new(site.size, solids);
        Self { ground, solids, fixtures: fixtures.into_iter().collect(), tents, plants }
    }

    /// The height that a walker has here: of the ground, a step or a floor.
    pub fn floor_height(&self, point: Vec2) -> f32 {
        self.solids.floor_at(point, self.ground.height(point))
    }

    /// The point on that floor.
    pub fn on_floor(&self, point: Vec2) -> Vec3 {
        Vec3::new(point.x, self.floor_height(point), point.y)
    }

    /// What feet at this point stand on.
    pub fn surface(&self, feet: Vec3) -> Surface {
        let above_ground = feet.y - self.ground.height(feet.xz());
        if above_ground > 0.1 { Surface::Wood } else { self.ground.surface(feet.xz()) }
    }

    /// Whether a roof keeps the rain off this point.
    pub fn is_covered(&self, point: Vec3) -> bool {
        let over = |solid: &Solid| solid.top > point.y && solid.distance(point.xz()) <= 0.0;
        self.solids.near(point.xz()).any(|solid| solid.role == Role::Roof && over(solid))
    }

    /// Whether a walker can stand here with `room` metres to spare, up to [`Solids::REACH`].
    pub fn is_open(&self, point: Vec2, room: f32) -> bool {
        self.ground.contains(point) && self.solids.is_clear(point, BODY_RADIUS + room)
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
