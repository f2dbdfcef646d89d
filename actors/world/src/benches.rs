//! Those on a bench slide along it, to make room.

use glam::Vec3Swizzles;
use model::{Claim, PersonId, Snapshot, Turn};

use crate::World;

impl World {
    /// Frees somebody's place. Whoever sits between them and the nearest free one moves up as well.
    pub(crate) fn move_up(&mut self, who: PersonId, snapshot: &Snapshot) -> Option<()> {
        let fixture = self.state.bodies.get(who)?.claim?.fixture;
        for (who, number) in self.facts(snapshot).moves_up(who)? {
            let placed = &self.space.fixtures[fixture];
            let station = placed.stations[usize::from(number)];
            self.state.claims.leave(who, fixture);
            self.state.claims.seize(who, fixture, placed, number);
            self.state.bodies.get_mut(who)?.claim =
                Some(Claim { fixture, turn: Turn::Using(number) });
            self.slide(who, station.berth?.xz(), Some(station.approach));
        }
        Some(())
    }
}
