//! Where there is room to set an item down.

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};
use model::{Body, Hand, Hands, Item, ItemId, Place, Placement};
use space::{Role, Solid, Space};

use crate::Facts;
use crate::facts::CHEST;

/// Metres above the feet of the highest top that things are put on.
pub const HIGHEST_TOP: f32 = 1.5;
/// Metres from a body's middle between which an item's near side comes down.
const BEFORE_THE_FEET: (f32, f32) = (0.35, 0.85);
/// In metres, between two points of an item that are tried.
const PROBING: f32 = 0.15;

/// Points all through a box, a little within its faces.
pub fn probes(placement: Placement, size: Vec3) -> impl Iterator<Item = Vec3> + Clone {
    let counts = (size / PROBING).ceil().as_uvec3().min(glam::uvec3(6, 160, 6)) + 1;
    (0..counts.element_product()).map(move |number| {
        let [x, y, z] =
            [number % counts.x, number / counts.x % counts.y, number / (counts.x * counts.y)];
        let shares = vec3(x as f32, y as f32, z as f32) / (counts - 1).as_vec3();
        placement.to_world((shares - 0.5) * size * 0.96)
    })
}

/// Steps aside to try, from none outwards, which lie about so many metres apart.
pub fn spiral(metres: f32) -> impl Iterator<Item = Vec2> {
    /// In radians: turns by it never line up.
    const GOLDEN: f32 = 2.4;
    (0..40_u8).map(f32::from).map(move |it| Vec2::from_angle(GOLDEN * it) * metres * it.sqrt())
}

/// Whether a point lies in a solid, for whose owner `counts` holds.
pub fn is_in_a_solid(space: &Space, point: Vec3, counts: impl Fn(&Solid) -> bool) -> bool {
    space.solids.near(point.xz()).any(|solid| solid.gap(point) < 0.0 && counts(solid))
}

/// Lowered onto the highest top under it that lies no higher than `below`: of the ground, a solid
/// or a loose item. None if it would be in something there.
pub fn lowered(facts: Facts, size: Vec3, over: Placement, below: f32) -> Option<Placement> {
    let space = facts.space;
    let reach = over.reach(size);
    let loose = facts.items().near(over.at.xz(), reach.xz().max_element()).into_iter();
    let loose = loose.filter_map(|(_, it)| match it.place {
        Place::Loose { placement, .. } => {
            Some(it.squared(placement, facts.content).solids(it.size))
        }
        _ => None,
    });
    let loose: Vec<Solid> = loose.flatten().collect();
    let top_at = |point: Vec2| {
        let bears = |it: &&Solid| {
            it.role != Role::Barrier && it.top_at(point) <= below && it.distance(point) < 0.0
        };
        let solids = space.solids.near(point).chain(&loose).filter(bears);
        solids.fold(space.ground.height(point), |height, solid| height.max(solid.top_at(point)))
    };
    let top = probes(over, size).map(|point| top_at(point.xz())).fold(f32::MIN, f32::max);
    let placement = over.upon(top, size);
    let is_clear =
        |point: Vec3| space.ground.contains(point.xz()) && !is_in_a_solid(space, point, |_| true);
    probes(placement, size).all(is_clear).then_some(placement)
}

/// As near to a point as a body reaches, or else anywhere round it.
pub fn before(
    facts: Facts,
    body: &Body,
    (_, item): (ItemId, &Item),
    near: Vec3,
) -> Option<Placement> {
    let (way, metres) = (near.xz() - body.at()).normalize_and_length();
    let way = if metres > 0.1 { way } else { model::direction(body.yaw) };
    let hands =
        if let Place::Held(_, hands) = item.place { hands } else { Hands::One(Hand::Right) };
    let turned = item.laid(hands, facts.content);
    let chest = body.feet + Vec3::Y * CHEST;
    let turns = [0.0, 0.6, -0.6, 1.3, -1.3, 2.2, -2.2, 3.1];
    turns.into_iter().flat_map(|turn| [(turn, metres), (turn, 0.0)]).find_map(|(turn, metres)| {
        let way = Vec2::from_angle(turn).rotate(way);
        let depth = turned.reach(item.size).z;
        let at = body.at()
            + way * ((metres - depth).clamp(BEFORE_THE_FEET.0, BEFORE_THE_FEET.1) + depth);
        let over = Placement::standing(at.extend(chest.y).xzy(), model::yaw(way)).then(turned);
        let placement = lowered(facts, item.size, over, body.feet.y + HIGHEST_TOP)?;
        (!facts.space.solids.wall_between(chest, placement.at)).then_some(placement)
    })
}
