//! A bite, whose cells burst one after another, and then chewing behind shut lips.

use fastrand::Rng;
use model::Rolls;

use super::Sound;
use super::stuff::{click, grains, thump, varied};
use crate::synth::Play;

pub struct Crunch;

impl Sound for Crunch {
    const REACH: f32 = 2.5;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let pace = rolls.between(0.25, 0.31);
        let play = &mut varied(1.0, rolls, play);
        play(click(1800.0).gain(0.07));
        play(grains(900.0, 2700.0, 1.0).bent(3.0, 0.03).attack(0.008).decay(0.055).gain(0.17));
        play(thump(140.0, 0.02).after(0.06).gain(0.03));
        for (chew, hertz, gain) in [(1.3, 1100.0, 0.07), (2.3, 800.0, 0.05), (3.3, 600.0, 0.035)] {
            play(grains(500.0, hertz, 1.3).after(chew * pace).attack(0.03).decay(0.04).gain(gain));
        }
    }
}
