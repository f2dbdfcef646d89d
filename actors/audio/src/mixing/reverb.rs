//! What the barns and the edge of the wood throw back. It also gives a lone source some width.
//!
//! The sound circles through a ring of all-pass diffusers and delays; each ear taps one half.

use crate::synth::{Block, Delay, Filter, Ramp, Rate, Stereo, Tuning};

/// For each half, the seconds of its two diffusers and its delay. They share no rhythm.
const HALVES: [([f32; 2], f32); 2] = [([0.0131, 0.0373], 0.0893), ([0.0199, 0.0473], 0.1129)];
const DIFFUSION: f32 = 0.62;
/// What each half hands on to the other.
const FEEDBACK: f32 = 0.42;
/// Bass would only turn to mud, and leaves swallow treble.
const COLOUR: Tuning = Tuning::around(1100.0, 0.4);
/// By then it has fallen below anything that can be heard.
const TAIL_SECONDS: f32 = 2.0;

struct Half {
    diffusers: [Delay; 2],
    delay: Delay,
}

pub struct Reverb {
    rate: Rate,
    colour: Filter,
    halves: [Half; 2],
    circling: Block,
    seconds_left: f32,
}

impl Reverb {
    pub fn new(rate: Rate) -> Self {
        let halves = HALVES.map(|(diffusers, delay)| Half {
            diffusers: diffusers.map(|seconds| Delay::new(rate, seconds)),
            delay: Delay::new(rate, delay),
        });
        Self {
            rate,
            colour: Filter::default(),
            halves,
            circling: Block::default(),
            seconds_left: 0.0,
        }
    }

    /// Says that something is being sent. Without that it rings out, and then rests.
    pub fn wake(&mut self) {
        self.seconds_left = TAIL_SECONDS;
    }

    pub fn render(&mut self, sent: &mut Block, mix: &mut Stereo) {
        if self.seconds_left <= 0.0 {
            return;
        }
        self.seconds_left -= self.rate.block_seconds();
        self.colour.process(self.rate, COLOUR, sent);
        for (half, side) in self.halves.iter_mut().zip(&mut mix.0) {
            self.circling.add(sent, Ramp::steady(1.0));
            for diffuser in &mut half.diffusers {
                diffuser.process(&mut self.circling, |fresh, old| {
                    let kept = fresh + old * DIFFUSION;
                    (old - kept * DIFFUSION, kept)
                });
            }
            side.add(&self.circling, Ramp::steady(1.0));
            half.delay.process(&mut self.circling, |fresh, old| (old * FEEDBACK, fresh));
        }
    }
}
