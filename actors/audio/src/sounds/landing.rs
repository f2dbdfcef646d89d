//! Coming down on both feet, not quite at once.

use fastrand::Rng;

use super::{Footing, Sound};
use crate::synth::{Note, Play};

const WEIGHT: Note = Note::sine(62.0).bent(1.8, 0.015).attack(0.003).decay(0.04).gain(0.07);

pub struct Landing {
    pub footing: Footing,
    /// Of the fall, in m/s.
    pub speed: f32,
}

impl Sound for Landing {
    const REACH: f32 = 5.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let force = (0.6 + 0.3 * self.speed).min(2.5);
        play(WEIGHT.gain(force));
        self.footing.splash(1.3 * force, rolls, play);
        for delay in [0.0, 0.02 + 0.02 * rolls.f32()] {
            let play = &mut |note: Note| play(note.after(delay));
            self.footing.thud(force, rolls, play);
            self.footing.scuff(force, rolls, play);
        }
    }
}
