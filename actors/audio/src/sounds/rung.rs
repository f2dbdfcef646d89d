//! A sole comes down on a rung, which sounds through both rails, and a hand takes hold higher up.

use content::Material;
use fastrand::Rng;
use model::Rolls;

use super::Sound;
use super::stuff::{Mode, click, ring, rush, thump, varied};
use crate::synth::Play;

const TUBE: [Mode; 3] = [(410.0, 0.07, 0.04), (1090.0, 0.06, 0.03), (2230.0, 0.04, 0.018)];
const BOARD: [Mode; 3] = [(230.0, 0.03, 0.05), (540.0, 0.02, 0.04), (1010.0, 0.012, 0.02)];

pub struct Rung {
    pub material: Material,
}

impl Sound for Rung {
    const REACH: f32 = 4.5;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let hand = rolls.between(0.09, 0.16);
        let play = &mut varied(1.0, rolls, play);
        play(thump(125.0, 0.02).gain(0.05));
        play(click(1400.0).gain(0.04));
        ring(if self.material == Material::Metal { &TUBE } else { &BOARD }, rolls, play);
        play(rush(950.0, 2.5).after(hand).attack(0.003).decay(0.014).gain(0.035));
    }
}
