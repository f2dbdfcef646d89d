//! The last stage, which looks one block ahead and turns down in time for any peak.

use crate::synth::{Eased, Ramp, Rate, Stereo};

/// One decibel below full scale.
const CEILING: f32 = 0.89;
const RECOVERY_SECONDS: f32 = 0.2;

pub struct Limiter {
    held: Stereo,
    /// The highest gain that the held block can bear.
    bearable: f32,
    gain: Eased,
}

impl Limiter {
    pub fn new(rate: Rate) -> Self {
        let mut gain = Eased::new(rate, RECOVERY_SECONDS);
        gain.jump_to(1.0);
        Self { held: Stereo::default(), bearable: 1.0, gain }
    }

    /// Takes a block, and gives the one before.
    pub fn process(&mut self, next: &Stereo) -> Stereo {
        let bearable = CEILING / next.peak().max(CEILING);
        let Ramp { from, to } = self.gain.towards(1.0);
        let to = to.min(self.bearable).min(bearable);
        self.gain.jump_to(to);
        let mut out = Stereo::default();
        out.add(&self.held, Ramp { from, to });
        (self.held, self.bearable) = (*next, bearable);
        out
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::synth::{Block, Quad};

    #[test]
    fn no_peak_gets_through_and_what_is_quiet_comes_out_untouched() {
        let mut limiter = Limiter::new(Rate(48_000.0));
        let mut peak_after = |level: f32| {
            let mut block = Block::default();
            block.0.fill(Quad::splat(level));
            limiter.process(&Stereo([block; 2])).peak()
        };
        let peaks = [0.5, 0.5, 0.5, 30.0, 0.1, -4.0, 100.0, 0.0, 0.0].map(&mut peak_after);
        assert_eq!(peaks[1], 0.5);
        assert!(peaks.iter().all(|peak| *peak <= CEILING + 1e-4), "{peaks:?}");
        assert!((0..1500).map(|_| peak_after(0.5)).fold(0.0, f32::max) > 0.499);
    }
}
