//! A bottle bursts: a pop, a spray of splinters, and shards that ring as they come down.

use fastrand::Rng;

use super::Sound;
use super::stuff::{click, grains, scatter, thump, varied};
use crate::synth::{Note, Play};

const SHARD: Note = Note::sine(4200.0).decay(0.028);

pub struct Shatter;

impl Sound for Shatter {
    const REACH: f32 = 9.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let play = &mut varied(1.0, rolls, play);
        play(thump(420.0, 0.012).gain(0.16));
        play(click(3800.0).decay(0.012).gain(0.3));
        play(grains(2500.0, 6500.0, 1.2).bent(3.0, 0.05).decay(0.09).gain(0.3));
        play(grains(45.0, 5200.0, 25.0).bent(6.0, 0.12).decay(0.22).after(0.03).gain(0.14));
        scatter(SHARD.decay(0.05).gain(0.1), 3, 0.03, 1.5, rolls, play);
        scatter(SHARD.transposed(1.3).after(0.07).gain(0.09), 7, 0.5, 1.6, rolls, play);
    }
}
