//! A round gives way along its grain: fibres tear, and the halves ring freely, each with its own note.

use fastrand::Rng;
use model::Rolls;

use super::Sound;
use super::stuff::{Mode, click, grains, ring, varied};
use crate::synth::Play;

/// Those of a free bar.
const HALF: [Mode; 2] = [(720.0, 0.045, 0.13), (1980.0, 0.02, 0.07)];

pub struct Split;

impl Sound for Split {
    const REACH: f32 = 14.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let play = &mut varied(0.7, rolls, play);
        play(click(3000.0).after(0.012).decay(0.008).gain(0.2));
        play(
            grains(700.0, 1500.0, 1.5)
                .bent(4.0, 0.03)
                .swept(1.8, 0.05)
                .attack(0.015)
                .decay(0.06)
                .gain(0.35),
        );
        for (delay, pitch) in [(0.025, rolls.between(0.8, 0.95)), (0.05, rolls.between(1.05, 1.3))]
        {
            ring(&HALF, rolls, &mut |note| play(note.transposed(pitch).after(delay)));
        }
    }
}
