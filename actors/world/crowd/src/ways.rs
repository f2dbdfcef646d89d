//! What follows from a site's layout: where one can walk, and which way leads where.

mod field;
mod map;
mod obstacles;
mod regions;
mod search;

use glam::Vec2;
use runtime::Pool;

use crate::shape::Shape;
use field::Field;
pub(crate) use field::Way;
use map::Map;
pub(crate) use obstacles::Obstacles;
use regions::Regions;
pub(crate) use search::Search;

/// The sides, in metres, that the map's cells may have. The coarsest still finds every gap of a
/// metre, and every turned one of 1.15 m.
const FINEST_CELL: f32 = 0.25;
const COARSEST_CELL: f32 = 0.4;
/// Cells grow until all fields together have no more than this many.
const FIELD_CELLS: f32 = 6e6;
/// Beyond this many the fields' cells alone grow further, and narrow gaps are left to the search.
const MOST_FIELD_CELLS: f32 = 55e6;

pub struct Layout {
    /// The least and the greatest corner. The edge is solid.
    pub site: (Vec2, Vec2),
    /// The part that fields cover.
    pub grounds: (Vec2, Vec2),
    /// Of a body, in metres.
    pub radius: f32,
    pub obstacles: Vec<Shape>,
    /// Places that many go to. Each gets a field.
    pub hubs: Vec<Vec<Shape>>,
    /// Roads and paths, which people prefer a little.
    pub paths: Vec<Shape>,
}

pub struct Ways {
    pub(crate) radius: f32,
    pub(crate) obstacles: Obstacles,
    pub(crate) hubs: Vec<Hub>,
    /// Tells these obstacles from others.
    pub(crate) fingerprint: u32,
    map: Map,
    /// Tells at once that there is no way, which a search would take longest to find out.
    regions: Regions,
}

pub(crate) struct Hub {
    parts: Vec<Shape>,
    pub field: Field,
}

impl Hub {
    /// `None` where the field does not tell: in the hub, beyond the grounds, and cut off from it.
    pub fn way(&self, point: Vec2, ways: &Ways) -> Option<Way> {
        self.field.way(point, ways).filter(|way| way.remaining > self.field.grain())
    }

    pub fn nearest_part(&self, point: Vec2) -> Option<(&Shape, f32)> {
        let parts = self.parts.iter().map(|part| (part, part.distance(point)));
        parts.min_by(|one, other| one.1.total_cmp(&other.1))
    }
}

impl Ways {
    pub fn new(layout: Layout, pool: &Pool) -> Self {
        runtime::zone!("ways");
        let Layout { site, grounds, radius, mut obstacles, hubs, paths } = layout;
        obstacles.extend(obstacles::fence(site));
        let area = (grounds.1 - grounds.0).element_product() * hubs.len() as f32;
        let cell = (area / FIELD_CELLS).sqrt().clamp(FINEST_CELL, COARSEST_CELL);
        let [map, grounds] = [(site, cell), (grounds, cell.max((area / MOST_FIELD_CELLS).sqrt()))]
            .map(|(bounds, cell)| Map::new(bounds, cell, radius, &obstacles, &paths));
        let hubs = pool.map(hubs, |parts| Hub { field: Field::march(&grounds, &parts), parts });
        let fingerprint = obstacles.iter().map(fingerprint).fold(0, u32::wrapping_add);
        let (obstacles, regions) = (Obstacles::new(site, obstacles), Regions::of(&map));
        Self { radius, obstacles, hubs, fingerprint, map, regions }
    }

    /// Takes some obstacles away and adds others. The hubs' fields stay as they are: whoever follows
    /// one up to something new searches for a way from there.
    pub fn repair(&mut self, gone: &[Shape], come: &[Shape]) {
        runtime::zone!("repair");
        for shape in gone.iter().filter(|shape| self.obstacles.remove(**shape)) {
            self.fingerprint = self.fingerprint.wrapping_sub(fingerprint(shape));
        }
        for shape in come {
            self.obstacles.add(*shape);
            self.fingerprint = self.fingerprint.wrapping_add(fingerprint(shape));
        }
        let changed = gone.iter().chain(come);
        changed.clone().for_each(|shape| self.map.repaint(shape, &self.obstacles));
        let bounds = changed.map(|shape| shape.bounds(self.map.influence()));
        if let Some(bounds) = bounds.reduce(|all, one| (all.0.min(one.0), all.1.max(one.1))) {
            self.regions.repair(&self.map, bounds);
        }
    }

    /// Whether both have the same obstacles, the same tolls and the same regions.
    pub fn has_the_map_of(&self, other: &Self) -> bool {
        (self.fingerprint, &self.map.tolls) == (other.fingerprint, &other.map.tolls)
            && (&self.obstacles, &self.regions) == (&other.obstacles, &other.regions)
    }

    /// The corners of a walk, after `from`. An end too close to an obstacle is moved clear of it.
    /// `None` if there is no way, or none within the budget of one search.
    pub fn path(&self, from: Vec2, to: Vec2) -> Option<Vec<Vec2>> {
        let [from, to] = self.open_ends(from, to);
        Search::run(self, from, to).corners
    }

    /// Whether any way leads from one point to the other. It needs no search.
    pub fn connects(&self, from: Vec2, to: Vec2) -> bool {
        let [from, to] = self.open_ends(from, to);
        search::join(self, from, to).is_some()
    }

    /// The place nearest to `to`, within so many metres of it, to which a way leads.
    pub fn nearest_to(&self, from: Vec2, to: Vec2, metres: f32) -> Option<Vec2> {
        search::stand_in(self, self.obstacles.nearest_open(from, self.radius), to, metres)
    }

    /// Like [`Self::path`], but it ends just outside a closed pocket that holds the goal.
    pub(crate) fn search(&self, from: Vec2, to: Vec2) -> Search {
        let [from, to] = self.open_ends(from, to);
        let search = Search::run(self, from, to);
        if search.corners.is_none()
            && let Some(to) = search::stand_in(self, from, to, search::STAND_IN)
        {
            let Search { corners, visits } = Search::run(self, from, to);
            return Search { corners, visits: search.visits + visits };
        }
        search
    }

    fn open_ends(&self, from: Vec2, to: Vec2) -> [Vec2; 2] {
        [from, to].map(|end| self.obstacles.nearest_open(end, self.radius))
    }

    /// Whether a body can walk straight from one point to the other.
    pub fn is_in_sight(&self, from: Vec2, to: Vec2) -> bool {
        self.obstacles.let_pass(from, to, self.radius)
    }

    /// Where a short stride ends for a body that is not in the crowd. It slides along obstacles.
    pub fn slide(&self, from: Vec2, stride: Vec2) -> Vec2 {
        self.obstacles.slide(from, stride, self.radius)
    }

    /// The move that would leave `room` metres between a point and the obstacles.
    pub fn intrusion(&self, point: Vec2, room: f32) -> Vec2 {
        self.obstacles.around(point, room).intrusion
    }

    /// The hub that a point is deepest in or else nearest to, and the metres to it.
    pub(crate) fn nearest_hub(&self, point: Vec2) -> Option<(usize, f32)> {
        let distances = self.hubs.iter().enumerate();
        let distances = distances.filter_map(|(hub, it)| Some((hub, it.nearest_part(point)?.1)));
        distances.min_by(|one, other| one.1.total_cmp(&other.1))
    }
}

fn fingerprint(shape: &Shape) -> u32 {
    let mix = |sum: u32, bits: u32| (sum.rotate_left(5) ^ bits).wrapping_mul(0x9E37_79B9_u32);
    shape.bits().into_iter().fold(0, mix)
}
