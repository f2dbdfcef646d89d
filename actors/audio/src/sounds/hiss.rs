//! Water boils off embers: steam that sinks in pitch as they cool, and drops that spit.

use fastrand::Rng;
use model::Rolls;

use super::Sound;
use super::stuff::{grains, rush, varied};
use crate::synth::Play;

pub struct Hiss;

impl Sound for Hiss {
    const REACH: f32 = 6.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let delay = rolls.between(0.0, 0.05);
        let play = &mut varied(1.0, rolls, play);
        play(rush(4600.0, 1.3).swept(1.6, 0.3).after(delay).attack(0.06).decay(0.4).gain(0.11));
        play(grains(220.0, 2800.0, 1.5).bent(4.0, 0.15).attack(0.02).decay(0.25).gain(0.1));
    }
}
