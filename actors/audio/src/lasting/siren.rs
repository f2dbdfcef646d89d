//! The two-tone horn of an ambulance: a fourth up and down, on two slightly mistuned trumpets.

use super::Lasting;
use crate::soundscape::Layer;
use crate::synth::{Note, Tuning, Wave};

/// In hertz, and the seconds of each.
const TONES: [f32; 2] = [435.0, 580.0];
const EACH: f64 = 0.75;

pub struct Siren {
    pub seconds: f64,
}

impl Lasting for Siren {
    const REACH: f32 = 30.0;

    fn layers(&self) -> impl IntoIterator<Item = Layer> {
        let hertz = TONES[(self.seconds / EACH) as usize % TONES.len()];
        let horn = |hertz| Note::new(Wave::Saw, hertz).through(Tuning::below(1900.0)).gain(0.09);
        [1.0, 1.012].map(|mistuning| Layer::of(horn(hertz * mistuning)))
    }
}
