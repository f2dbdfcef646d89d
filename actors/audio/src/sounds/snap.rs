//! A branch breaks: a fibre or two go first, then all the rest at once.

use fastrand::Rng;
use model::Rolls;

use super::Sound;
use super::stuff::{Mode, click, grains, ring, scatter, varied};
use crate::synth::{Note, Play};

const STICK: [Mode; 2] = [(520.0, 0.016, 0.12), (1370.0, 0.012, 0.12)];

pub struct Snap {
    /// 1 is a good one.
    pub force: f32,
}

impl Sound for Snap {
    const REACH: f32 = 9.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let gives = rolls.between(0.02, 0.055);
        let play = &mut varied(self.force.sqrt(), rolls, play);
        scatter(click(2600.0).gain(0.14), 2, gives, 1.4, rolls, play);
        let play = &mut |note: Note| play(note.after(gives));
        play(click(2100.0).decay(0.006).gain(0.38));
        ring(&STICK, rolls, play);
        play(grains(260.0, 2400.0, 2.5).bent(4.0, 0.03).decay(0.06).gain(0.2));
    }
}
