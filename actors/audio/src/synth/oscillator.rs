//! The raw waves that every sound is cut from.

use super::{BLOCK_FRAMES, Block, Quad, Rate};

/// Noise is scaled to be as dense at every rate as it is at this one.
const PLAIN_RATE: f32 = 48_000.0;
/// Just below half the sample rate.
const HIGHEST: f32 = 0.49;

#[derive(Clone, Copy, Debug)]
pub enum Wave {
    Sine,
    /// A sine whose phase is shaken by a second one, at `ratio` times its pitch and by `depth`
    /// turns: wood, skin and metal.
    Struck {
        ratio: f32,
        depth: f32,
    },
    Saw,
    /// Three saws at these multiples of the pitch, through an amplifier that overdrives from 1 up.
    Saws {
        ratios: [f32; 3],
        drive: f32,
    },
    Noise,
    /// A puff of noise in each turn.
    Rasp,
    /// Single clicks, most of them faint. The pitch is how many come in a second.
    Crackle,
}

#[derive(Clone, Copy)]
pub struct Oscillator {
    /// In turns.
    phases: [f32; 3],
    /// A generator for each sample of a block, so that none waits for another.
    noise: [u32; BLOCK_FRAMES],
}

impl Oscillator {
    pub fn new(seed: u64) -> Self {
        let mut rolls = fastrand::Rng::with_seed(seed);
        // Saws that all start together would begin each chord with a thump.
        Self { phases: [0.0, 0.31, 0.67], noise: std::array::from_fn(|_| rolls.u32(..) | 1) }
    }

    /// Fills the block.
    pub fn render(&mut self, rate: Rate, wave: Wave, hertz: f32, block: &mut Block) {
        let pace = hertz / rate.0;
        match wave {
            Wave::Sine => {
                let mut phase = self.phase(0, pace);
                block.0.fill_with(|| sine(phase.next()));
            }
            Wave::Struck { ratio, depth } => {
                let (mut phase, mut shaker) = (self.phase(0, pace), self.phase(1, pace * ratio));
                block.0.fill_with(|| sine(phase.next() + sine(shaker.next()) * depth));
            }
            Wave::Saw => {
                let mut phase = self.phase(0, pace);
                block.0.fill_with(|| phase.next_of_saw());
            }
            Wave::Saws { ratios, drive } => {
                let [mut a, mut b, mut c] =
                    [0, 1, 2].map(|saw| self.phase(saw, pace * ratios[saw]));
                let gain = drive / 3.0;
                let mut chord = || a.next_of_saw() + b.next_of_saw() + c.next_of_saw();
                block.0.fill_with(|| overdriven(chord() * gain));
            }
            Wave::Noise => {
                let gain = (rate.0 / PLAIN_RATE).sqrt();
                self.shape_noise(block, |noise| noise * gain);
            }
            Wave::Rasp => {
                self.render(rate, Wave::Noise, hertz, block);
                let mut phase = self.phase(0, pace);
                for quad in &mut block.0 {
                    let left = 0.5 - centred(phase.next());
                    *quad *= left * left * left;
                }
            }
            Wave::Crackle => {
                let (gain, rarity) = (rate.0 / PLAIN_RATE, 1.0 / pace);
                self.shape_noise(block, |noise| {
                    let size = ((noise.abs() - 1.0) * rarity + 1.0).fast_max(Quad::ZERO);
                    size * size * size * noise * gain
                });
            }
        }
    }

    /// The phases of the coming block.
    fn phase(&mut self, index: usize, pace: f32) -> Phase {
        let (start, pace) = (self.phases[index], pace.min(HIGHEST));
        let end = start + pace * BLOCK_FRAMES as f32;
        self.phases[index] = end - (end as i32) as f32;
        let turns = Quad::from_array([0.0, 1.0, 2.0, 3.0]) * pace + start;
        Phase { turns, stride: 4.0 * pace, samples_per_turn: 1.0 / pace }
    }

    /// White noise from -1 to 1, by xorshift.
    fn shape_noise(&mut self, block: &mut Block, shape: impl Fn(Quad) -> Quad) {
        for bits in &mut self.noise {
            *bits ^= *bits << 13;
            *bits ^= *bits >> 17;
            *bits ^= *bits << 5;
        }
        for (quad, bits) in block.0.iter_mut().zip(self.noise.as_chunks::<4>().0) {
            *quad = shape(Quad::from_i32x4(bytemuck::cast(*bits)) * (1.0 / i32::MAX as f32));
        }
    }
}

struct Phase {
    turns: Quad,
    stride: f32,
    samples_per_turn: f32,
}

impl Phase {
    fn next(&mut self) -> Quad {
        let turns = self.turns;
        self.turns = turns + self.stride;
        turns
    }

    /// The samples beside its edge are rounded off, which keeps it from aliasing.
    fn next_of_saw(&mut self) -> Quad {
        let turn = centred(self.next());
        let edge = ((turn.abs() - 0.5) * self.samples_per_turn + 1.0).fast_max(Quad::ZERO);
        turn + turn - (edge * edge).flipsign(turn)
    }
}

/// The same phase between -0.5 and 0.5.
fn centred(turns: Quad) -> Quad {
    /// An `f32` of this size has no room for a fraction, so adding it rounds.
    const WHOLE: f32 = 1.5 * (1 << 23) as f32;
    turns - ((turns + WHOLE) - WHOLE)
}

/// A parabola, bent to within a thousandth of a sine.
fn sine(turns: Quad) -> Quad {
    let turn = centred(turns);
    let parabola = turn * (8.0 - turn.abs() * 16.0);
    parabola * (parabola.abs() * 0.225 + 0.775)
}

fn overdriven(signal: Quad) -> Quad {
    let clipped = signal.fast_max(-Quad::ONE).fast_min(Quad::ONE);
    clipped * (1.5 - clipped * clipped * 0.5)
}
