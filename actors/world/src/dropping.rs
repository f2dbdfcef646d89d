//! What comes down without being put: it falls from a hand, or is laid wherever there is room.

use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Hand, ItemId, PersonId, Place, Placement, Rolls, Snapshot};
use verbs::room;

use crate::World;

/// The radians a second with which something a quarter of a metre long slips from the fingers.
const SLIPPING: (f32, f32) = (2.0, 3.5);

impl World {
    /// It falls from where it is held, or comes down beside them if that is in something.
    pub(crate) fn let_fall(
        &mut self,
        who: PersonId,
        id: ItemId,
        velocity: Vec3,
        snapshot: &Snapshot,
    ) {
        let facts = self.facts(snapshot);
        let (Some(body), Ok(item), Ok(held)) =
            (facts.bodies.get(who), facts.item(id), facts.placement(id))
        else {
            return;
        };
        let is_blocked = |point: Vec3| {
            point.y < self.space.ground.height(point.xz())
                || room::is_in_a_solid(&self.space, point, |_| true)
        };
        if room::probes(held, item.size).any(is_blocked)
            || self.space.solids.wall_between(body.feet.with_y(held.at.y), held.at)
        {
            return self.drop_beside(who, id, snapshot);
        }
        let mut luck = snapshot.dice.rolls(snapshot.clock.tick, id.0, "slip");
        let about = luck.in_disc().normalize_or_zero().extend(0.0).xzy();
        let spin =
            about * luck.within(SLIPPING) * (0.25 / item.size.max_element()).min(1.0).powi(2);
        self.state.things.items.put(id, Place::flying(held, velocity, spin));
    }

    /// All that is in their hands falls, as fast as they were going.
    pub(crate) fn empty_hands(&mut self, who: PersonId, snapshot: &Snapshot) {
        let velocity = self.state.bodies.get(who).map_or(Vec3::ZERO, |body| body.velocity);
        for hand in [Hand::Right, Hand::Left] {
            if let Some((id, _)) = self.state.things.items.in_hand(who, hand) {
                self.let_fall(who, id, velocity, snapshot);
            }
        }
    }

    pub(crate) fn drop_beside(&mut self, who: PersonId, id: ItemId, snapshot: &Snapshot) {
        let facts = self.facts(snapshot);
        let (Some(body), Ok(item), Ok(held)) =
            (facts.bodies.get(who), facts.item(id), facts.placement(id))
        else {
            return;
        };
        // Where they stand there is room for anything that they can hold upright.
        let at_their_feet =
            || Placement::standing(body.feet, body.yaw).upon(body.feet.y, item.size);
        let placement =
            room::before(facts, body, (id, item), held.at).unwrap_or_else(at_their_feet);
        self.state.things.items.put(id, Place::dropped(placement));
    }

    /// At a point, or as near to it as there is room.
    pub(crate) fn lay_down(&mut self, id: ItemId, at: Vec2, yaw: f32, snapshot: &Snapshot) {
        /// In metres: between two places that are tried, and of the highest top that will do.
        const SPREAD: f32 = 0.35;
        const LOW: f32 = 0.4;
        let facts = self.facts(snapshot);
        let Ok(item) = facts.item(id) else { return };
        let lies = facts.content.items[item.kind].lies;
        let over = |at: Vec2| {
            let at = facts.space.on_floor(at);
            if lies { Placement::lying(at, yaw) } else { Placement::standing(at, yaw) }
        };
        let mut places = room::spiral(SPREAD).map(|offset| over(at + offset));
        let found = places.find_map(|it| room::lowered(facts, item.size, it, it.at.y + LOW));
        let placement = found.unwrap_or_else(|| over(at).upon(over(at).at.y, item.size));
        self.state.things.items.put(id, Place::dropped(placement));
    }
}
