//! A delay line, whose length is a whole number of quads.

use super::{Block, Quad, Rate};

/// Keeps a dying echo out of the subnormal numbers, which some processors take very long over.
const BIAS: f32 = 1e-20;

pub struct Delay {
    quads: Box<[Quad]>,
    length: usize,
    at: usize,
}

impl Delay {
    pub fn new(rate: Rate, seconds: f32) -> Self {
        let length = Self::quads_in(rate, seconds);
        Self { quads: vec![Quad::ZERO; length].into(), length, at: 0 }
    }

    /// Empties it and sets its length, up to the one that it was made with.
    pub fn restart(&mut self, rate: Rate, seconds: f32) {
        self.length = Self::quads_in(rate, seconds).min(self.quads.len());
        self.quads[..self.length].fill(Quad::ZERO);
        self.at = 0;
    }

    /// Sends a block through. `mix` gets what comes in and what went in a length ago, and gives
    /// what comes out and what goes in.
    pub fn process(&mut self, block: &mut Block, mix: impl Fn(Quad, Quad) -> (Quad, Quad)) {
        let mut rest = &mut block.0[..];
        while !rest.is_empty() {
            let run;
            (run, rest) = rest.split_at_mut(rest.len().min(self.length - self.at));
            for (quad, kept) in run.iter_mut().zip(&mut self.quads[self.at..]) {
                let (out, keep) = mix(*quad, *kept);
                (*quad, *kept) = (out, keep + BIAS);
            }
            self.at += run.len();
            if self.at == self.length {
                self.at = 0;
            }
        }
    }

    fn quads_in(rate: Rate, seconds: f32) -> usize {
        ((seconds * rate.0 / 4.0) as usize).max(1)
    }
}
