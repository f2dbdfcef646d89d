//! Cloth, leaves or a bag: a swish or two, with creases that buckle in it.

use fastrand::Rng;
use model::Rolls;

use super::Sound;
use super::stuff::{grains, rush, varied};
use crate::synth::Play;

pub struct Rustle;

impl Sound for Rustle {
    const REACH: f32 = 3.5;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let again = rolls.between(0.09, 0.2);
        let play = &mut varied(1.0, rolls, play);
        for (delay, gain) in [(0.0, 1.0), (again, 0.6)] {
            let (pitch, swell) = (rolls.between(0.75, 1.3), rolls.between(0.03, 0.08));
            let swish = rush(2300.0, 0.8).swept(0.55, 0.08).gain(0.06);
            for note in [swish, grains(420.0, 4300.0, 1.3).gain(0.08)] {
                play(note.transposed(pitch).after(delay).attack(swell).decay(0.06).gain(gain));
            }
        }
    }
}
