//! Whoever has been shut in by something that was felled or put down gets out over it, and whoever
//! is shut out comes as near as they can.

use glam::{Vec2, Vec3};
use model::{Body, Outbox, PersonId, Travel};
use space::{Owner, Solid};

use crate::World;
use crate::goals::wake;
use crate::motion::end_travel;

/// Metres within which they look for what shuts them in, and for what blocks a berth's door.
const SEARCH: (f32, f32) = (15.0, 1.0);
/// Metres beyond it at which they are out.
const BEYOND: f32 = 0.9;
/// Metres from the middle of a body.
const TOUCHING: f32 = 0.3;
/// Metres above the ground at which no wall may lie between.
const EYES: f32 = 1.5;

impl World {
    /// The crowd has found no way for them.
    pub(crate) fn give_way_up(&mut self, who: PersonId, outbox: &mut Outbox) {
        let at = self.state.bodies.get(who).map(Body::at);
        let cut_off = at.filter(|at| !self.leads_to_the_gate(*at));
        let nearest =
            |at| Some(self.approach_to(at)).filter(|to| self.is_in_view(at, *to) && *to != at);
        if let Some(out) = cut_off.and_then(|at| self.way_out(at, SEARCH.0).or_else(|| nearest(at)))
        {
            return self.escape(who, out);
        }
        if let Some(body) = self.state.bodies.get_mut(who) {
            end_travel(who, body, Travel::Stuck, outbox);
            wake(who, outbox);
        }
    }

    /// The crowd may take a slot for passable that is a finger too narrow. They step out of it.
    pub(crate) fn unwedge(&mut self, who: PersonId) -> Option<()> {
        let at = self.state.bodies.get(who).filter(|it| !it.role.is_a_guest())?.at();
        let touches = |it: &&Solid| it.blocks_walkers() && it.distance(at) < TOUCHING;
        self.items_round(at, TOUCHING).find(touches)?;
        self.space.solids.near(at).filter(touches).nth(1)?;
        self.escape(who, self.way_out(at, TOUCHING)?);
        Some(())
    }

    /// Where somebody goes who is sent to a point. Guests keep to the places that a site is checked for.
    pub(crate) fn goal_for(&self, who: PersonId, to: Vec2) -> Vec2 {
        let body = self.state.bodies.get(who).filter(|it| it.role.ticket().is_none());
        let is_cut_off = body.is_some_and(|it| !self.ways.connects(it.at(), to));
        if is_cut_off { self.approach_to(to) } else { to }
    }

    /// Where somebody comes out of a berth: at its door, or beyond what has been put there since.
    pub(crate) fn exit_by(&self, door: Vec2) -> Vec2 {
        let is_blocked = self.items_round(door, SEARCH.1).next().is_some() && !self.can_reach(door);
        is_blocked.then(|| self.way_out(door, SEARCH.1)).flatten().unwrap_or(door)
    }

    fn items_round(&self, point: Vec2, metres: f32) -> impl Iterator<Item = &Solid> {
        let near = self.space.solids.within((point - metres, point + metres));
        near.filter(|it| matches!(it.owner, Owner::Item(_)) && it.blocks_walkers())
    }

    /// The nearest point from which a way leads to the gate, beside an item within so many metres.
    fn way_out(&self, from: Vec2, metres: f32) -> Option<Vec2> {
        let beside = self.items_round(from, metres).flat_map(|solid| {
            let (ring, level) = (solid.plot.grown(solid.round + BEYOND), solid.plot.nearest(from));
            let (level, half) = (ring.to_local(level), ring.half());
            let sides = [-1.0, 1.0].into_iter();
            let sides =
                sides.flat_map(move |it| [level.with_x(it * half.x), level.with_y(it * half.y)]);
            sides.map(move |local| ring.to_world(local))
        });
        let mut beside: Vec<_> = beside.collect();
        beside.sort_by(|one, other| one.distance(from).total_cmp(&other.distance(from)));
        beside.into_iter().find(|to| self.is_in_view(from, *to) && self.can_reach(*to))
    }

    fn is_in_view(&self, from: Vec2, to: Vec2) -> bool {
        let eyes = |at: Vec2| self.space.on_floor(at) + Vec3::Y * EYES;
        !self.space.solids.wall_between(eyes(from), eyes(to))
    }
}
