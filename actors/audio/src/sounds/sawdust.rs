//! A handful of chips is flung out of a cut. One overlaps the next; the engine is a lasting sound.

use fastrand::Rng;
use model::Rolls;

use super::Sound;
use super::stuff::{grains, varied};
use crate::synth::Play;

pub struct Sawdust;

impl Sound for Sawdust {
    const REACH: f32 = 5.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let delay = rolls.between(0.0, 0.1);
        let play = &mut varied(1.0, rolls, play);
        play(grains(900.0, 4200.0, 1.0).after(delay).attack(0.1).decay(0.13).gain(0.1));
    }
}
