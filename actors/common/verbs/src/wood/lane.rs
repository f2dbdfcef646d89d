//! Where a tree will come down, and what is in its way there.

use content::Id;
use content::site::{Building, Plant};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Item, Target};
use space::{Owner, PlantId, Solid, crown_radius};

use super::Stroke;
use crate::Facts;

/// In metres, between two points of a lane that are tried.
const PACE: f32 = 0.4;
/// In metres. No tree is longer, whatever a save says.
const LONGEST: f32 = 100.0;
/// The share of its spread within which a crown is dense enough to do harm.
const DENSE: f32 = 0.6;
/// The share of a tree's height from which it has its crown.
const CROWN: f32 = 0.3;

#[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
pub struct Lane {
    pub tree: Plant,
    /// The edge of the stump, over which it tips.
    pub hinge: Vec3,
    pub way: Vec2,
    /// The metres from there to the top of its crown, and to that of its trunk.
    pub length: f32,
    pub trunk: f32,
    pub radius: f32,
}

#[derive(Clone, Copy)]
pub enum InTheWay {
    Building(Id<Building>),
    Other(Target),
}

impl Stroke {
    /// Of a standing tree, which falls away from whoever fells it.
    pub fn lane(&self, feller: Vec2) -> Lane {
        let Self { piece, placement, cut, .. } = self;
        let (tree, radius) = (piece.timber.tree, piece.radius_at(cut.along));
        let way = (tree.at - feller).normalize_or(Vec2::Y);
        let hinge = placement.at + (way * piece.size.x / 2.0).extend(cut.along).xzy();
        let trunk = piece.size.y / 2.0 - cut.along;
        Lane { tree, hinge, way, length: tree.height - piece.size.y + trunk, trunk, radius }
    }
}

impl Facts<'_> {
    /// Before the first stroke.
    pub fn lane_of(self, tree: &Plant, feller: Vec2) -> Lane {
        let growth = model::Growth::of(tree);
        let (way, radius) = ((tree.at - feller).normalize_or(Vec2::Y), growth.radii[0]);
        let hinge = self.space.on_floor(tree.at + way * radius);
        Lane { tree: *tree, hinge, way, length: tree.height, trunk: growth.stem, radius }
    }
}

impl Lane {
    /// The metres to either side that it sweeps, so many metres out.
    pub fn half_width(&self, metres: f32) -> f32 {
        let has_crown = metres > CROWN * self.length;
        self.radius + if has_crown { DENSE * crown_radius(&self.tree) } else { 0.0 }
    }

    fn paces(&self) -> impl Iterator<Item = (f32, Vec2)> + use<> {
        let (from, way) = (self.hinge.xz(), self.way);
        (1..=(self.length.min(LONGEST) / PACE) as u32)
            .map(|pace| pace as f32 * PACE)
            .map(move |metres| (metres, from + way * metres))
    }

    /// How far out it meets an outline, of which `distance` gives the metres from a point.
    fn meets(&self, distance: impl Fn(Vec2) -> f32) -> Option<f32> {
        if distance(self.hinge.xz()) > self.length + self.half_width(self.length) {
            return None;
        }
        self.paces().find(|(metres, at)| distance(*at) < self.half_width(*metres)).map(|it| it.0)
    }

    /// The other trees that its crown would brush through.
    pub fn trees<'a>(self, facts: Facts<'a>) -> impl Iterator<Item = (f32, &'a Plant)> {
        let others = facts.space.plants.iter();
        let others = others.filter(move |it| !it.species.is_bush() && it.at != self.tree.at);
        let met = others.filter_map(move |it| Some((self.meets(|at| at.distance(it.at))?, it)));
        met.filter(move |(_, tree)| facts.space.stem(PlantId::of(tree)).is_some())
    }

    /// People before all else, and else the nearest.
    pub fn in_the_way(&self, facts: Facts) -> Option<InTheWay> {
        let people = facts.bodies.iter().filter(|(_, body)| !body.hidden);
        let people =
            people.filter_map(|(who, it)| Some((self.meets(|at| at.distance(it.at()))?, who)));
        let nearest = people.min_by(|one, other| one.0.total_cmp(&other.0));
        nearest.map(|it| InTheWay::Other(Target::Person(it.1))).or_else(|| self.obstacle(facts))
    }

    /// The nearest of all that will not step aside.
    pub fn obstacle(&self, facts: Facts) -> Option<InTheWay> {
        let things = facts.space.fixtures.iter().filter_map(|(id, it)| {
            let is_solid = facts.content.things[it.kind].solid;
            Some((self.meets(|at| it.plot.distance(at)).filter(|_| is_solid)?, Target::Fixture(id)))
        });
        let near = facts.items().near(self.hinge.xz(), self.length).into_iter();
        let big = near.filter(|(_, it)| it.timber.tree.at != self.tree.at && is_big(it));
        let items = big.filter_map(|(id, it)| {
            let (placement, size) = (it.place.placement()?, it.size);
            let nearest = |at: Vec2| placement.nearest(size, at.extend(placement.at.y).xzy());
            Some((self.meets(|at| nearest(at).xz().distance(at))?, Target::Item(id)))
        });
        let trees = self.trees(facts).map(|(metres, it)| (metres, Target::Plant(PlantId::of(it))));
        let buildings = facts.content.site.buildings.iter().filter_map(|(id, it)| {
            Some((self.meets(|at| it.plot.distance(at))?, InTheWay::Building(id)))
        });
        let others = things.chain(items).chain(trees);
        let all = buildings.chain(others.map(|(metres, it)| (metres, InTheWay::Other(it))));
        all.min_by(|one, other| one.0.total_cmp(&other.0)).map(|it| it.1)
    }

    /// The radians that it tips before its trunk meets a solid, if it does.
    pub fn free_tilt(&self, facts: Facts, own: Owner) -> Option<f32> {
        let paces = self.paces().take_while(|(metres, _)| *metres <= self.trunk);
        let tilts = paces.flat_map(|(metres, at)| {
            let is_met = move |it: &&Solid| {
                let is_own = [own, Owner::Plant(PlantId::of(&self.tree))].contains(&it.owner);
                let is_a_bush = |id| facts.space.plant(id).is_some_and(|it| it.species.is_bush());
                !is_own
                    && it.distance(at) < self.radius + PACE / 2.0
                    && !matches!(it.owner, Owner::Plant(id) if is_a_bush(id))
            };
            let gap = (metres - PACE).max(0.0);
            let onto = move |it: &Solid| gap.atan2(it.top + self.radius - self.hinge.y);
            let against = (gap / self.trunk).asin();
            facts.space.solids.near(at).filter(is_met).map(move |it| onto(it).max(against))
        });
        tilts.reduce(f32::min)
    }
}

/// Worth a warning.
fn is_big(item: &Item) -> bool {
    let mut sides = item.size.to_array();
    sides.sort_by(f32::total_cmp);
    sides[0] > 0.5
}
