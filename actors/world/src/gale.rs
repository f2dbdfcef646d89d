//! A storm blows tents and pavilions over.

use content::{EventKind, Provision};
use model::{Event, Outbox, Rolls, Snapshot, TICKS_PER_SECOND};

use crate::World;

/// The m/s from which they suffer, and the chance of each in a second: tied down, and not.
const STIFF: f32 = 10.8;
const CHANCE: (f32, f32) = (0.000_1, 0.001);

impl World {
    /// Each is tried once in a second. Only a festival has enough of them for it to matter.
    pub(crate) fn blow_things_over(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        let (weather, tick) = (&snapshot.weather, snapshot.clock.tick);
        if weather.wind.length() < STIFF || weather.storm == 0.0 || self.space.beds.is_empty() {
            return;
        }
        let chance = if snapshot.provides(Provision::Ballast) { CHANCE.0 } else { CHANCE.1 };
        let mut luck = snapshot.dice.rolls(tick, 0, "gale");
        let due = self.space.fixtures.iter().skip((tick.0 % TICKS_PER_SECOND) as usize);
        for (id, fixture) in due.step_by(TICKS_PER_SECOND as usize) {
            let goes = luck.chance(chance) && self.content.things[fixture.kind].frail;
            if goes && self.state.things.blown_over.insert(id).is_none() {
                let (kind, what) = (EventKind::BlewOver, Some(fixture.kind.cast()));
                outbox.events.push(Event { kind, who: None, whom: None, what });
            }
        }
    }
}
