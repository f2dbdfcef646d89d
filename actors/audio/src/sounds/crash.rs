//! A crown comes down: leaves are dashed on the ground, boughs break, and the trunk lands and rebounds.

use fastrand::Rng;
use model::Rolls;

use super::Sound;
use super::stuff::{grains, rush, scatter, thump, varied};
use crate::synth::Play;

pub struct Crash {
    /// 1 is a good one.
    pub force: f32,
}

impl Sound for Crash {
    const REACH: f32 = 28.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let (lands, rebounds) = (rolls.between(0.02, 0.08), rolls.between(0.25, 0.4));
        let play = &mut varied(0.8 * self.force.clamp(0.1, 1.3).sqrt(), rolls, play);
        play(rush(2600.0, 0.6).swept(1.5, 0.3).attack(0.03).decay(0.3).gain(0.22));
        play(grains(70.0, 1700.0, 2.0).bent(12.0, 0.15).attack(0.01).decay(0.4).gain(0.3));
        scatter(rush(1100.0, 2.5).decay(0.014).gain(0.45), 5, 0.6, 1.9, rolls, play);
        play(thump(48.0, 0.15).after(lands).gain(0.24));
        play(rush(130.0, 1.0).after(lands).attack(0.006).decay(0.2).gain(0.3));
        play(thump(62.0, 0.08).after(rebounds).gain(0.1));
    }
}
