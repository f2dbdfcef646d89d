//! Fires: how they are fed and lit, burn down, cook, spread to people and are put out.

mod ablaze;
mod burning;
mod cooking;
mod dousing;
mod heap;
mod laying;
mod tuning;

use content::Feed;
use model::{Fire, Flow, ItemId, Outbox, Snapshot, TICK_SECONDS, Tick};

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

    /// What was burning has burnt down, what was laid has dried, and no food is left to the flies.
    pub(crate) fn let_fires_die(&mut self, hours: f32, snapshot: &Snapshot) {
        for (id, mut fire) in self.state.things.fires.clone() {
            let food = Vec::from_iter(self.facts(snapshot).food_on(id).map(|it| it.0));
            food.into_iter().for_each(|piece| self.destroy(piece, Flow::Discarded));
            if fire.is_hot() {
                self.burn_down(id, &mut fire, snapshot);
            }
            self.wet_fuel(id, -hours / self.tuning.hours_to_dry, snapshot);
            let cold = Fire { lit: false, size: 0.0, water: 0.0, embers: 0.0, ..fire };
            self.keep_fire(id, Fire { flare: 0.0, steam: 0.0, sizzling: 0, ..cold });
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
