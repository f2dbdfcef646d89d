//! A peg goes into the soil. It rings under a stone; under a hand only the soil is heard.

use fastrand::Rng;

use super::Sound;
use super::stuff::{Mode, click, grains, ring, thump, varied};
use crate::synth::Play;

const PEG: [Mode; 3] = [(1850.0, 0.03, 0.1), (4400.0, 0.02, 0.07), (7300.0, 0.01, 0.04)];

pub struct Tap {
    pub is_struck: bool,
}

impl Sound for Tap {
    const REACH: f32 = 7.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let play = &mut varied(1.0, rolls, play);
        play(thump(130.0, 0.02).gain(0.07));
        play(grains(1800.0, 1300.0, 1.2).attack(0.012).decay(0.04).gain(0.08));
        if self.is_struck {
            play(click(3600.0).gain(0.16));
            ring(&PEG, rolls, play);
        }
    }
}
