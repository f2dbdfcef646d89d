//! Thin tubes slide in one another and knock about in their play.

use fastrand::Rng;
use model::Rolls;

use super::Sound;
use super::stuff::{Mode, click, grains, ring, rush, varied};
use crate::synth::Play;

/// In hertz.
const TUBES: [f32; 2] = [1240.0, 3350.0];
const LATCH: [Mode; 2] = [(780.0, 0.03, 0.04), (2150.0, 0.04, 0.04)];

pub struct Rattle {
    /// 1 is a good one.
    pub force: f32,
}

impl Sound for Rattle {
    const REACH: f32 = 6.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let play = &mut varied(self.force.min(1.5).sqrt(), rolls, play);
        play(rush(2700.0, 4.0).swept(0.75, 0.1).attack(0.05).decay(0.08).gain(0.035));
        for hertz in TUBES {
            play(grains(55.0, hertz, 30.0).attack(0.01).decay(0.13).gain(0.08));
        }
        let latch = rolls.between(0.0, 0.09);
        play(click(3200.0).after(latch).gain(0.08));
        ring(&LATCH, rolls, &mut |note| play(note.after(latch)));
    }
}
