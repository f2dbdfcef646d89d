//! Tonnes of wood land: the ground booms, dead limbs crack, and twigs go on raining down.

use fastrand::Rng;
use model::Rolls;

use super::Sound;
use super::stuff::{grains, rush, scatter, thump, varied};
use crate::synth::Play;

pub struct Downfall;

impl Sound for Downfall {
    const REACH: f32 = 60.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let (lands, rebounds) = (rolls.between(0.0, 0.12), rolls.between(0.45, 0.7));
        let play = &mut varied(0.5, rolls, play);
        play(thump(36.0, 0.4).after(lands).gain(0.26));
        play(rush(85.0, 0.9).after(lands).attack(0.01).decay(0.9).gain(0.34));
        scatter(rush(700.0, 2.0).decay(0.035).gain(0.5), 4, 0.5, 1.9, rolls, play);
        play(thump(44.0, 0.2).after(rebounds).gain(0.12));
        play(grains(40.0, 2100.0, 2.0).bent(6.0, 0.6).attack(0.2).decay(1.3).gain(0.16));
    }
}
