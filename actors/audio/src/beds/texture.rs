//! What beds are made of: filtered noise that surrounds the listener, and slow chance.

use fastrand::Rng;

use crate::synth::{Block, Eased, Filter, Note, Oscillator, Rate, Stereo, Tuning};

const EASING_SECONDS: f32 = 0.25;
/// Below this level a texture is not worth making.
const FAINTEST: f32 = 0.002;

/// A note that is held for ever. Each ear gets noise of its own, so it has no place.
pub struct Texture {
    rate: Rate,
    hertz: Eased,
    sides: [(Oscillator, Filter, Eased); 2],
}

impl Texture {
    pub fn new(rate: Rate, rolls: &mut Rng) -> Self {
        let eased = Eased::new(rate, EASING_SECONDS);
        let side = |()| (Oscillator::new(rolls.u64(..)), Filter::default(), eased);
        Self { rate, hertz: eased, sides: [(); 2].map(side) }
    }

    /// Eases towards the note's level and filter, leaning to the side of `pan`.
    pub fn render(&mut self, note: Note, pan: f32, bus: &mut Option<Stereo>) {
        let Some(tuning) = note.filter else { return };
        let level = if note.level < FAINTEST { 0.0 } else { note.level };
        if self.sides.iter().all(|(_, _, gain)| gain.value() == 0.0) {
            if level == 0.0 {
                return;
            }
            self.hertz.jump_to(tuning.hertz);
        }
        let tuning = Tuning { hertz: self.hertz.towards(tuning.hertz).to, ..tuning };
        let mut block = Block::default();
        let sums = bus.get_or_insert_default().0.iter_mut().zip([1.0 - pan, 1.0 + pan]);
        for ((oscillator, filter, gain), (sum, lean)) in self.sides.iter_mut().zip(sums) {
            oscillator.render(self.rate, note.wave, note.hertz, &mut block);
            filter.process(self.rate, tuning, &mut block);
            sum.add(&block, gain.towards(level * lean));
        }
    }
}

/// A value that drifts between -1 and 1.
pub struct Drift {
    rolls: Rng,
    /// The chance in each block of a new goal.
    chance: f32,
    goal: f32,
    value: Eased,
}

impl Drift {
    /// It changes its mind about once in `seconds`.
    pub fn new(rate: Rate, seconds: f32, rolls: &mut Rng) -> Self {
        let chance = rate.block_seconds() / seconds;
        Self { rolls: rolls.fork(), chance, goal: 0.0, value: Eased::new(rate, seconds / 2.0) }
    }

    /// Moves on by one block.
    pub fn next(&mut self) -> f32 {
        if self.rolls.f32() < self.chance {
            self.goal = 2.0 * self.rolls.f32() - 1.0;
        }
        self.value.towards(self.goal).to
    }
}
