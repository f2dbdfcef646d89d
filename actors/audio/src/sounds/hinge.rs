//! A door swings: the latch, and a dry pin that squeals through the leaf's wood.

use fastrand::Rng;
use model::Rolls;

use super::Sound;
use super::stuff::{Mode, click, judder, ring, varied};
use crate::synth::Play;

const LEAF: [Mode; 2] = [(170.0, 0.035, 0.05), (1600.0, 0.015, 0.04)];

pub struct Hinge;

impl Sound for Hinge {
    const REACH: f32 = 6.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let (seconds, from) = (rolls.between(0.3, 0.55), rolls.between(0.45, 0.75));
        let slips = rolls.between(330.0, 520.0);
        let play = &mut varied(1.0, rolls, play);
        play(click(2200.0).gain(0.1));
        ring(&LEAF, rolls, play);
        for (hertz, gain) in [(1150.0, 0.05), (2700.0, 0.04)] {
            let squeal = judder(slips, hertz, 5.0).bent(from, seconds / 2.0).attack(0.1).decay(0.5);
            play(squeal.trembling(0.04).length(seconds).release(0.04).after(0.07).gain(gain));
        }
    }
}
