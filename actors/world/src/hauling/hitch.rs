//! A holder who stands in the way of a load that is pushed, or has their back to a wall, holds it up.

use glam::Vec2;
use model::{Hitch, PersonId, Snapshot};
use verbs::hauling::{Bearing, Load};

use crate::World;

/// The cosine from which somebody faces against the way that a load goes.
const AGAINST: f32 = 0.7;
/// The share of its speed that they leave it.
const LEFT: f32 = 0.5;

impl World {
    pub(super) fn pace_past_holders(&self, load: &Load) -> f32 {
        let link = self.state.things.links.get(&load.id);
        if link.is_some_and(|it| it.hitch.is_some()) { LEFT } else { 1.0 }
    }

    /// `is_stopped` if the leader has not got where they `wish` to go.
    pub(crate) fn mind_hitch(
        &mut self,
        leader: PersonId,
        wish: Vec2,
        is_stopped: bool,
        snapshot: &Snapshot,
    ) -> Option<()> {
        let (load, way) = (self.facts(snapshot).load_of(leader)?, wish.normalize_or_zero());
        let is_pushed = model::direction(self.state.bodies.get(leader)?.yaw).dot(way) > 0.0;
        let is_hampered = is_stopped || (is_pushed && load.bearing() == Bearing::Dragged);
        let is_ahead = |who: &PersonId| {
            *who != leader && self.stand_at(*who, &load).is_some_and(|it| it.1.dot(way) < -AGAINST)
        };
        let who = load.holds.iter().map(|it| it.who).find(is_ahead).filter(|_| is_hampered);
        let (id, before) = (load.id, self.state.things.links.get(&load.id)?.hitch);
        if who != before.map(|it| it.who) {
            let hitch = who.map(|who| Hitch { who, way, since: snapshot.clock.tick });
            self.state.things.links.get_mut(&id)?.hitch = hitch;
        }
        Some(())
    }
}
