//! What there is to lean a ladder on, seen from the side on which it would stand.

use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Item, ItemId};
use space::{BODY_HEIGHT, BODY_RADIUS, Owner, Role, STEP_HEIGHT, Solid, Space};

use crate::Facts;

/// Metres above the feet below which nothing is leant on.
const LOWEST: f32 = 1.1;
/// Metres before and behind the face that is aimed at, within which others may be met first.
const DEPTH: (f32, f32) = (1.2, 1.0);
/// Metres by which the aim may miss: a wall, and else a post.
const MISSES: [f32; 2] = [0.02, 0.3];
/// The share of a plant's height up to which it bears anything.
const BOUGHS: f32 = 0.6;
/// How well a bush holds, and the kilos from which a loose thing holds as well as a wall.
const LEAVES: f32 = 0.2;
const FIRM: f32 = 4.0 * Item::HEAVY;

/// A place on the outline of something tall enough.
pub struct Site<'a> {
    pub at: Vec2,
    pub outwards: Vec2,
    /// All solids that a ladder there could meet.
    pub solids: Vec<&'a Solid>,
}

/// The near side of a solid, in line with a rail or the middle of a ladder.
#[derive(Clone, Copy)]
pub struct Face<'a> {
    pub solid: &'a Solid,
    /// Metres before the site.
    pub out: f32,
    pub bottom: f32,
    pub top: f32,
    /// From 0 to 1.
    pub holds: f32,
}

/// Whether a body can stand at a spot.
pub fn has_room(space: &Space, spot: Vec2, level: f32) -> bool {
    !space.solids.near(spot).any(|solid| {
        let is_level =
            solid.top_at(spot) > level + STEP_HEIGHT && solid.bottom_at(spot) < level + BODY_HEIGHT;
        is_level && solid.distance(spot) < BODY_RADIUS + 0.05
    })
}

/// The height of what would bear a ladder's foot, for somebody who stands at some `level`.
pub fn floor(space: &Space, at: Vec2, level: f32) -> f32 {
    let bears = |it: &&Solid| {
        it.role != Role::Barrier && it.top_at(at) < level + STEP_HEIGHT && it.distance(at) <= 0.0
    };
    let tops = space.solids.near(at).filter(bears).map(|solid| solid.top_at(at));
    tops.fold(space.ground.height(at), f32::max)
}

/// Deep water is a barrier too, and so is another ladder.
fn can_bear(solid: &Solid) -> bool {
    const THICKEST_POST: f32 = 0.5;
    match (solid.role, solid.owner) {
        (Role::Barrier, Owner::Site | Owner::Built(_)) => solid.round < THICKEST_POST,
        (role, _) => role != Role::Floor && !solid.is_fence(),
    }
}

/// The metres along a level ray at which it comes within a `margin` of an outline.
fn meets(solid: &Solid, from: Vec2, way: Vec2, most: f32, margin: f32) -> Option<f32> {
    const PACES: usize = 40;
    let mut metres = 0.0;
    for _ in 0..PACES {
        let gap = solid.distance(from + metres * way);
        if gap <= margin {
            return (metres > 0.0).then_some(metres);
        }
        metres = Some(metres + gap).filter(|metres| *metres <= most)?;
    }
    None
}

impl<'a> Site<'a> {
    /// What is aimed at, or else the first thing within so many metres that way.
    pub fn towards(space: &'a Space, feet: Vec3, aim: Vec3, most: f32) -> Option<Self> {
        /// In metres, of an aim that lies on a thing.
        const SKIN: f32 = 0.15;
        let (from, way) = (feet.xz(), (aim - feet).xz().try_normalize()?);
        let reach = most + DEPTH.0;
        let solids: Vec<_> = space.solids.within((from - reach, from + reach)).collect();
        let tall = solids.iter().filter(|it| can_bear(it) && it.top > feet.y + LOWEST);
        let met = MISSES.into_iter().find_map(|miss| {
            let met = tall.clone().filter_map(|it| Some((meets(it, from, way, most, miss)?, **it)));
            let order = |(metres, it): &(f32, Solid)| metres - most * f32::from(it.gap(aim) < SKIN);
            met.min_by(|one, other| order(one).total_cmp(&order(other)))
        });
        let (near, solid) = met.map(|(metres, solid)| (from + (metres - 0.01) * way, solid))?;
        let outwards = solid.outwards(near);
        Some(Self { at: near - outwards * solid.distance(near), outwards, solids })
    }

    /// For a ladder so wide, whose foot is at about some `level`.
    pub fn faces(&self, facts: Facts<'a>, width: f32, level: f32) -> Vec<Face<'a>> {
        let lines = [-0.5, 0.0, 0.5].map(|share| share * width * self.outwards.perp());
        let face = |solid: &'a Solid, line: Vec2| {
            let from = self.at + line + DEPTH.0 * self.outwards;
            let metres = meets(solid, from, -self.outwards, DEPTH.0 + DEPTH.1, 0.002)?;
            let at = from - metres * self.outwards;
            let (top, holds) = bearing(facts, solid, at);
            let (out, bottom) = (DEPTH.0 - metres, solid.bottom_at(at));
            (top > level + 0.8 * LOWEST).then_some(Face { solid, out, bottom, top, holds })
        };
        let solids = self.solids.iter().copied().filter(|solid| can_bear(solid));
        solids.flat_map(|solid| lines.map(|line| face(solid, line))).flatten().collect()
    }

    /// The height of what hangs over the whole of the place.
    pub fn ceiling(&self, level: f32) -> f32 {
        let at = self.at + DEPTH.0 * self.outwards;
        let overhead = self.solids.iter().filter(|solid| solid.distance(at) <= 0.0);
        let heights = overhead.map(|solid| solid.bottom_at(self.at));
        heights.filter(|height| *height > level + BODY_HEIGHT).fold(f32::INFINITY, f32::min)
    }
}

/// How high up a solid bears a ladder, and how well.
fn bearing(facts: Facts, solid: &Solid, at: Vec2) -> (f32, f32) {
    let top = solid.top_at(at);
    match solid.owner {
        Owner::Plant(id) => facts.space.plant(id).map_or((top, 1.0), |plant| {
            let holds = if plant.species.is_bush() { LEAVES } else { 1.0 };
            (top - (1.0 - BOUGHS) * plant.height, holds)
        }),
        Owner::Item(id) => (top, (facts.items().kilos(ItemId(id)) / FIRM).min(1.0)),
        Owner::Site if solid.role == Role::Barrier && solid.round == 0.0 => (top, LEAVES),
        Owner::Site | Owner::Built(_) | Owner::Vehicle => (top, 1.0),
    }
}
