//! A two-pole state-variable filter, which can be retuned while it sounds.
//!
//! Sample by sample, a filter spends its time waiting for its own last result. But it is linear, so
//! four outputs and the state after them are weighted sums of six causes: four inputs and the two
//! numbers of the state before. Tuning finds those weights.

use std::array;
use std::f32::consts::{FRAC_1_SQRT_2, PI};

use wide::f32x8;

use super::{Block, Quad, Rate};

const CAUSES: usize = 6;
/// A smaller change of frequency is not worth new weights.
const LEAST_CHANGE: f32 = 0.02;
/// The highest frequency, as a share of the sample rate.
const HIGHEST: f32 = 0.45;
/// A state below this is on its way into the slow subnormal numbers.
const NOTHING: f32 = 1e-15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    Low,
    Band,
}

#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    pub pass: Pass,
    pub hertz: f32,
    /// The quality factor.
    pub resonance: f32,
}

impl Tuning {
    /// A low-pass without a peak.
    pub const fn below(hertz: f32) -> Self {
        Self { pass: Pass::Low, hertz, resonance: FRAC_1_SQRT_2 }
    }

    pub const fn around(hertz: f32, resonance: f32) -> Self {
        Self { pass: Pass::Band, hertz, resonance }
    }

    pub const fn ringing(self, resonance: f32) -> Self {
        Self { resonance, ..self }
    }
}

/// It keeps to one [`Pass`] and resonance; only a new frequency retunes it.
#[derive(Clone, Copy, Default)]
pub struct Filter {
    hertz: f32,
    to_output: [Quad; CAUSES],
    to_state: [Quad; CAUSES],
    /// In its first two lanes.
    state: Quad,
}

impl Filter {
    pub fn process(&mut self, rate: Rate, tuning: Tuning, block: &mut Block) {
        if (tuning.hertz - self.hertz).abs() > LEAST_CHANGE * self.hertz {
            self.tune(rate, tuning);
        }
        let (to_output, to_state) = (self.to_output, self.to_state);
        let mut state = self.state;
        for quad in &mut block.0 {
            let ([a, b, c, d], [first, second, ..]) = (quad.to_array(), state.to_array());
            let sum = |by: &[Quad; CAUSES]| {
                let inputs = (by[0] * a + by[1] * b) + (by[2] * c + by[3] * d);
                (inputs + by[4] * first) + by[5] * second
            };
            *quad = sum(&to_output);
            state = sum(&to_state);
        }
        self.state = state & state.abs().simd_gt(Quad::splat(NOTHING));
    }

    /// Runs four samples of the plain, trapezoidal filter, with one cause alone in each lane.
    fn tune(&mut self, rate: Rate, Tuning { pass, hertz, resonance }: Tuning) {
        let gain = (PI * (hertz / rate.0).min(HIGHEST)).tan();
        let damping = 1.0 / resonance;
        let scale = 1.0 / (1.0 + gain * (gain + damping));
        let alone = |cause| f32x8::from_array(array::from_fn(|lane| f32::from(lane == cause)));
        let (mut first, mut second) = (alone(4), alone(5));
        let mut outputs = [[0.0; 8]; 4];
        for (sample, output) in outputs.iter_mut().enumerate() {
            let input = alone(sample);
            let band = (first + (input - second) * gain) * scale;
            let low = second + band * gain;
            (first, second) = (band * 2.0 - first, low * 2.0 - second);
            let passed = match pass {
                Pass::Low => low,
                Pass::Band => band * damping,
            };
            *output = passed.to_array();
        }
        let (first, second) = (first.to_array(), second.to_array());
        for cause in 0..CAUSES {
            self.to_output[cause] =
                Quad::from_array(array::from_fn(|sample| outputs[sample][cause]));
            self.to_state[cause] = Quad::from_array([first[cause], second[cause], 0.0, 0.0]);
        }
        self.hertz = hertz;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::synth::{Oscillator, Wave};

    /// What a filter makes of a sine's amplitude, once it has settled.
    fn response(rate: Rate, tuning: Tuning, hertz: f32) -> f32 {
        let (mut sine, mut filter, mut block) =
            (Oscillator::new(1), Filter::default(), Block::default());
        let powers = (0..800).map(|_| {
            sine.render(rate, Wave::Sine, hertz, &mut block);
            filter.process(rate, tuning, &mut block);
            block.samples().iter().map(|it| it * it).sum::<f32>() / block.samples().len() as f32
        });
        (2.0 * powers.skip(400).sum::<f32>() / 400.0).sqrt()
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 32,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn it_passes_and_stops_what_it_should(rate in 44_100f32..96_000.0, hertz in 200f32..2000.0) {
            let rate = Rate(rate);
            let close = |tuning, hertz, expected: f32| (response(rate, tuning, hertz) - expected).abs() < 0.03;
            prop_assert!(close(Tuning::below(hertz), hertz, FRAC_1_SQRT_2));
            prop_assert!(close(Tuning::below(hertz), hertz * 4.0, 1.0 / 16.0));
            prop_assert!(close(Tuning::around(hertz, 5.0), hertz, 1.0));
            prop_assert!(close(Tuning::around(hertz, 5.0), hertz / 4.0, 0.05));
        }
    }
}
