//! Shears close: steel slides on steel, the stem is crushed, and the handles meet their stop.

use fastrand::Rng;
use model::Rolls;

use super::Sound;
use super::stuff::{Mode, click, grains, ring, rush, varied};
use crate::synth::Play;

const BLADES: [Mode; 3] = [(640.0, 0.012, 0.07), (3150.0, 0.035, 0.04), (5300.0, 0.025, 0.03)];

pub struct Snip;

impl Sound for Snip {
    const REACH: f32 = 5.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let stop = rolls.between(0.045, 0.07);
        let play = &mut varied(1.0, rolls, play);
        play(rush(5600.0, 5.0).swept(0.6, 0.04).attack(stop).decay(0.006).gain(0.07));
        play(grains(1500.0, 1700.0, 1.5).attack(0.02).decay(0.018).gain(0.16));
        play(click(2800.0).after(stop).gain(0.15));
        ring(&BLADES, rolls, &mut |note| play(note.after(stop)));
    }
}
