//! Liquids outside their vessels: streams, taps, hoses, and what they do to the ground.

mod flight;
mod hose;
mod mending;
mod pouring;
mod relief;
mod rope;
mod runoff;
mod soil;
mod tapping;
mod tuning;

use content::Cue;
use glam::{Vec2, Vec3};
use model::{Body, Outbox, Snapshot, Tick, Underfoot};

pub use self::soil::churn;
pub use self::tuning::Tuning;
use crate::World;

impl World {
    /// Comes after the tick's work, whose streams it keeps.
    pub(crate) fn tend_water(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        runtime::zone!("water");
        self.mind_bladders(snapshot, outbox);
        self.tend_hoses(snapshot);
        self.splash_through(snapshot.clock.tick);
        self.tend_soil(snapshot);
    }

    /// Players' heels throw up the water that they come down in.
    fn splash_through(&mut self, now: Tick) {
        /// In m/s: a run.
        const HARDEST: f32 = 5.0;
        for number in 0..self.state.players.len() {
            let body = self.state.bodies.get(self.state.players[number].person);
            let treads = |it: &Body| !it.airborne && it.stride % 0.5 < it.stride_per_tick();
            if let Some(body) = body.copied().filter(treads)
                && self.underfoot(body.feet).puddle > 0.5
            {
                self.show(Cue::Splash, body.feet, Vec3::Y * body.speed() / HARDEST, now);
            }
        }
    }

    pub(crate) fn underfoot(&self, feet: Vec3) -> Underfoot {
        let state = &self.state;
        state.things.water.underfoot(feet, &self.space, &state.wear, state.wetness)
    }

    /// The share of their speed that mud leaves to feet at a point.
    pub(crate) fn going(&self, feet: Vec3) -> f32 {
        1.0 - self.tuning.water.mud_slows * self.underfoot(feet).mud
    }

    /// The same for all of a way through the crowd, which keeps one speed for each errand.
    pub(crate) fn going_between(&self, from: Vec2, to: Vec2) -> f32 {
        const SAMPLES: [f32; 4] = [0.0, 0.3, 0.7, 1.0];
        let water = &self.state.things.water;
        if water.sodden == 0.0 && water.ground.tiles.is_empty() {
            return 1.0;
        }
        let at = |share| self.going(self.space.on_floor(from.lerp(to, share)));
        SAMPLES.map(at).into_iter().sum::<f32>() / SAMPLES.len() as f32
    }
}
