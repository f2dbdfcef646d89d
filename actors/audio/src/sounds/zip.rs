//! A slider runs over its teeth in two pulls, and their pitch is its speed.

use fastrand::Rng;
use model::Rolls;

use super::Sound;
use super::stuff::{judder, rasp, varied};
use crate::synth::Play;

pub struct Zip;

impl Sound for Zip {
    const REACH: f32 = 4.5;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let play = &mut varied(1.0, rolls, play);
        let mut delay = 0.0;
        for (teeth, seconds) in
            [(520.0, rolls.between(0.14, 0.22)), (760.0, rolls.between(0.25, 0.36))]
        {
            for note in
                [rasp(teeth, 4200.0, 1.2).gain(0.08), judder(teeth, 1900.0, 2.0).gain(0.035)]
            {
                let pull = note.bent(0.25, seconds / 2.0).attack(0.05).decay(0.6);
                play(pull.trembling(0.06).length(seconds).release(0.015).after(delay));
            }
            delay += seconds + 0.07;
        }
    }
}
