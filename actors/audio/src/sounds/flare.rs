//! Flames leap: a soft, deep gulp of air that opens upwards, and sparks after it.

use fastrand::Rng;

use super::Sound;
use super::stuff::{grains, rush, varied};
use crate::synth::Play;

pub struct Flare {
    /// 1 is a good one.
    pub force: f32,
}

impl Sound for Flare {
    const REACH: f32 = 7.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let play = &mut varied(self.force.min(1.2), rolls, play);
        play(rush(95.0, 1.5).attack(0.05).decay(0.16).gain(0.3));
        play(rush(650.0, 0.9).swept(0.25, 0.14).attack(0.1).decay(0.22).gain(0.16));
        play(grains(45.0, 3000.0, 1.2).bent(4.0, 0.2).attack(0.08).decay(0.4).gain(0.25));
    }
}
