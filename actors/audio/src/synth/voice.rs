//! A note while it sounds.

use fastrand::Rng;

use super::note::Glide;
use super::{Block, Filter, INAUDIBLE, Note, Oscillator, Ramp, Rate, Tuning, Wave};

/// Seconds in which a voice that is cut short falls away.
const CUT_SECONDS: f32 = 0.003;

pub struct Voice {
    note: Note,
    oscillator: Oscillator,
    filter: Filter,
    bend: Settling,
    sweep: Settling,
    tremor: Tremor,
    /// Seconds since its attack began; negative while it waits for that.
    age: f32,
    /// From 0 to 1.
    envelope: f32,
    /// What a block leaves of the envelope, before and after it is let go.
    held: f32,
    released: f32,
}

impl Voice {
    pub fn new(rate: Rate, note: Note, seed: u64) -> Self {
        Self {
            note,
            oscillator: Oscillator::new(seed),
            filter: Filter::default(),
            bend: Settling::new(rate, note.bend),
            sweep: Settling::new(rate, note.sweep),
            tremor: Tremor { rolls: Rng::with_seed(seed), value: 0.0 },
            age: -note.delay,
            envelope: 0.0,
            held: rate.remainder(note.decay),
            released: rate.remainder(note.release),
        }
    }

    /// How loud it is, or is about to be.
    pub fn loudness(&self) -> f32 {
        self.note.level * if self.age < self.note.attack { 1.0 } else { self.envelope }
    }

    pub fn is_over(&self) -> bool {
        self.loudness() == 0.0
    }

    /// Ends it as fast as can be done without a click.
    pub fn cut(&mut self, rate: Rate) {
        self.note = self.note.attack(0.0).length(0.0);
        self.age = self.age.max(0.0);
        self.released = rate.remainder(CUT_SECONDS);
    }

    pub fn is_cut(&self) -> bool {
        self.note.length == 0.0
    }

    /// Fills the block and gives the gain to play it with, unless the note is still waiting.
    pub fn render(&mut self, rate: Rate, block: &mut Block) -> Option<Ramp> {
        let gain = self.advance_envelope(rate)?;
        let wave = match self.note.wave {
            // What is struck loses its overtones as it rings out.
            Wave::Struck { ratio, depth } => {
                let left = if self.age <= self.note.attack { 1.0 } else { self.envelope };
                Wave::Struck { ratio, depth: depth * left * left }
            }
            wave => wave,
        };
        let mut hertz = self.note.hertz * self.bend.next();
        if self.note.tremor > 0.0 {
            hertz *= (self.note.tremor * self.tremor.next(rate)).exp();
        }
        self.oscillator.render(rate, wave, hertz, block);
        if let Some(tuning) = self.note.filter {
            let hertz = tuning.hertz * self.sweep.next();
            self.filter.process(rate, Tuning { hertz, ..tuning }, block);
        }
        Some(gain)
    }

    fn advance_envelope(&mut self, rate: Rate) -> Option<Ramp> {
        let (began, from) = (self.age, self.envelope);
        self.age += rate.block_seconds();
        if self.age <= 0.0 {
            return None;
        }
        self.envelope = if began < self.note.attack {
            (self.age / self.note.attack).min(1.0)
        } else {
            let left = from * if began < self.note.length { self.held } else { self.released };
            if left * self.note.level < INAUDIBLE { 0.0 } else { left }
        };
        Some(Ramp { from, to: self.envelope }.times(self.note.level))
    }
}

/// A quick random walk round 0, which is mostly within 1 of it.
struct Tremor {
    rolls: Rng,
    value: f32,
}

impl Tremor {
    /// In which it forgets where it was.
    const SECONDS: f32 = 0.04;

    fn next(&mut self, rate: Rate) -> f32 {
        let share = rate.block_seconds() / Self::SECONDS;
        self.value += (24.0 * share).sqrt() * (self.rolls.f32() - 0.5) - share * self.value;
        self.value
    }
}

/// A [`Glide`] under way.
struct Settling {
    excess: f32,
    remainder: f32,
}

impl Settling {
    const SETTLED: f32 = 1e-4;

    fn new(rate: Rate, glide: Glide) -> Self {
        Self { excess: glide.from - 1.0, remainder: rate.remainder(glide.seconds) }
    }

    /// The factor for the coming block.
    fn next(&mut self) -> f32 {
        let before = self.excess;
        self.excess = if before.abs() < Self::SETTLED { 0.0 } else { before * self.remainder };
        1.0 + before.midpoint(self.excess)
    }
}
