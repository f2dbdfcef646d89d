//! A lighter: the wheel's teeth on the flint, the lever, and a breath of gas.

use fastrand::Rng;

use super::Sound;
use super::stuff::{click, rasp, rush, varied};
use crate::synth::Play;

pub struct Spark;

impl Sound for Spark {
    const REACH: f32 = 3.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let play = &mut varied(1.0, rolls, play);
        play(rasp(330.0, 5200.0, 1.5).bent(0.5, 0.02).attack(0.012).length(0.05).gain(0.13));
        play(click(2400.0).after(0.055).gain(0.1));
        play(rush(420.0, 1.2).after(0.07).attack(0.015).decay(0.04).gain(0.035));
        play(rush(7500.0, 1.0).after(0.06).attack(0.02).decay(0.2).gain(0.012));
    }
}
