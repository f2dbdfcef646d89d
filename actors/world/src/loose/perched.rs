//! Light items that come down where nobody could get them back. They slide off.

use content::Climb;
use glam::{Vec2, Vec3Swizzles};
use model::Item;
use space::{Owner, Solid};

use super::Mover;
use crate::World;

/// Metres above the floor up to which a hand gets at it.
const WITHIN_REACH: f32 = 2.2;
/// The metres of a ladder that are lost to its slope, and to sticking up beyond the edge.
const LEANT: f32 = 0.8;
/// In metres, between its underside and what it lies on.
const TOUCHING: f32 = 0.15;
/// In m/s.
const SLIDING: f32 = 0.9;

impl World {
    pub(super) fn slide_off_perch(&self, mover: &mut Mover) {
        if let Some(way) = self.way_off_perch(mover) {
            let lacking = (SLIDING - mover.moving.velocity.xz().dot(way)).max(0.0);
            mover.moving.velocity += (way * lacking).extend(0.0).xzy();
        }
    }

    fn way_off_perch(&self, mover: &Mover) -> Option<Vec2> {
        let (middle, reach) = (mover.placement.at, mover.placement.reach(mover.size));
        let (at, underside) = (middle.xz(), middle.y - reach.y);
        let is_high = underside > self.space.floor_height(at) + WITHIN_REACH;
        (is_high && mover.kilos < Item::HEAVY).then_some(())?;
        let bears = |it: &&Solid| {
            let is_level = (underside - TOUCHING..middle.y).contains(&it.top_at(at));
            is_level && it.distance(at) < 0.0 && !matches!(it.owner, Owner::Item(_))
        };
        let perch = self.space.solids.near(at).filter(bears);
        let perch = perch.max_by(|one, other| one.top_at(at).total_cmp(&other.top_at(at)))?;
        let downhill = perch.plot.front * perch.plot.to_local(at).y.signum();
        let way = if perch.pitch.is_some() { downhill } else { perch.outwards(at) };
        (!self.is_reached_by_ladder(perch)).then_some(way)
    }

    fn is_reached_by_ladder(&self, top: &Solid) -> bool {
        let ladders = self.content.items.values().filter_map(|kind| kind.ladder);
        let longest = ladders.map(|ladder| ladder.length).fold(0.0, f32::max);
        let edge = top.top - top.pitch.map_or(0.0, |pitch| pitch.drop);
        let is_stood_on = top.pitch.is_some() || top.climb != Climb::Never;
        is_stood_on && edge - self.space.ground.land(top.plot.at) <= longest - LEANT
    }
}
