//! An axe bites: the crack of the edge, the short dull ring of green wood, and chips that land.

use fastrand::Rng;

use super::Sound;
use super::stuff::{Mode, click, grains, ring, rush, scatter, thump, varied};
use crate::synth::Play;

const TRUNK: [Mode; 3] = [(290.0, 0.035, 0.14), (610.0, 0.025, 0.13), (1130.0, 0.015, 0.09)];

pub struct Chop;

impl Sound for Chop {
    const REACH: f32 = 16.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let play = &mut varied(1.3, rolls, play);
        play(click(2300.0).decay(0.007).gain(0.26));
        play(rush(850.0, 2.0).decay(0.022).gain(0.22));
        play(thump(115.0, 0.035).gain(0.15));
        ring(&TRUNK, rolls, play);
        play(grains(1400.0, 2600.0, 1.2).after(0.006).decay(0.03).gain(0.14));
        scatter(click(1900.0).after(0.35).gain(0.025), 2, 0.3, 1.4, rolls, play);
    }
}
