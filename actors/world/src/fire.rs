//! Fires: how they are fed and lit, burn down, cook, spread to people and are put out.

mod ablaze;
mod burning;
mod cooking;
mod dousing;
mod heap;
mod laying;
mod tuning;

use content::Feed;
use model::{Fire, ItemId, Outbox, Snapshot, TICK_SECONDS, Tick};

pub use self::tuning::FireTuning;
use crate::World;

/// Each fire is looked at once in so many ticks.
const PULSE: u32 = 5;
const PULSE_SECONDS: f32 = PULSE as f32 * TICK_SECONDS;

impl World {
    pub(crate) fn tend_fires(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        runtime::zone!("fires");
        self.catch_thrown_fuel(snapshot);
        self.set_people_alight(snapshot, outbox);
        self.burn_people(snapshot, outbox);
        if !snapshot.clock.tick.0.is_multiple_of(PULSE) {
            return;
        }
        for (id, mut fire) in self.state.things.fires.clone() {
            match fire.feed {
                Feed::Fuel => self.burn(id, &mut fire, snapshot, outbox),
                Feed::Gas => self.work_the_gas(id, &mut fire, snapshot),
            }
            self.cook(id, &mut fire, snapshot);
            self.keep_fire(id, fire);
        }
    }

    /// One that is as it was stays shared with the snapshots.
    fn keep_fire(&mut self, id: ItemId, fire: Fire) {
        if self.state.things.fires.get(&id) != Some(&fire) {
            self.state.things.fires.insert(id, fire);
        }
    }

    /// To those who are near enough to smell it.
    fn remark_by_fire(&mut self, fire: &Fire, name: &str, now: Tick) {
        /// In metres.
        const SMELT: f32 = 7.0;
        self.remark_around(name, now, |feet| feet.distance(fire.at) < SMELT);
    }
}
