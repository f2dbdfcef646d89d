//! Water is struck: a slap, spray, and the bubbles of the drops that fall back.

use fastrand::Rng;
use model::Rolls;

use super::Sound;
use super::stuff::{bubble, grains, rush, scatter, varied};
use crate::synth::Play;

pub struct Splash {
    /// 1 is a good one.
    pub force: f32,
}

impl Sound for Splash {
    const REACH: f32 = 5.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let play = &mut varied(self.force.clamp(0.05, 1.5).sqrt(), rolls, play);
        play(rush(1100.0, 1.0).attack(0.004).decay(0.02).gain(0.11));
        play(grains(2200.0, 3800.0, 1.0).swept(0.45, 0.04).attack(0.02).decay(0.08).gain(0.13));
        play(bubble(rolls.between(330.0, 520.0)).after(0.02).gain(0.03));
        scatter(bubble(1400.0).after(0.05).gain(0.05), 4, 0.28, 1.7, rolls, play);
    }
}
