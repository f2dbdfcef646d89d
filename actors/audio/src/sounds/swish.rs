//! A scythe goes through grass: a hiss that falls as the blade slows, a thousand stalks, and thin steel.

use fastrand::Rng;

use super::Sound;
use super::stuff::{Mode, grains, ring, rush, varied};
use crate::synth::Play;

const BLADE: [Mode; 2] = [(2950.0, 0.12, 0.008), (4700.0, 0.09, 0.006)];

pub struct Swish;

impl Sound for Swish {
    const REACH: f32 = 7.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let play = &mut varied(1.0, rolls, play);
        play(rush(4800.0, 1.6).swept(0.55, 0.3).attack(0.07).decay(0.11).gain(0.08));
        play(grains(1400.0, 3000.0, 1.2).attack(0.05).decay(0.1).gain(0.1));
        play(rush(700.0, 1.0).after(0.2).attack(0.06).decay(0.07).gain(0.025));
        ring(&BLADE, rolls, &mut |note| play(note.after(0.12)));
    }
}
