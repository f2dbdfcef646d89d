//! A whole body meeting the ground: its weight, a limb after it, and a slide.

use fastrand::Rng;

use super::{Footing, Sound};
use crate::synth::{Note, Play, Tuning};

const WEIGHT: Note = Note::sine(54.0).bent(1.9, 0.02).attack(0.004).decay(0.07).gain(0.18);
const SLIDE: Note =
    Note::noise(Tuning::around(900.0, 0.9)).swept(0.5, 0.15).attack(0.04).decay(0.11).gain(0.1);

pub struct Fall {
    pub footing: Footing,
}

impl Sound for Fall {
    const REACH: f32 = 6.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        play(WEIGHT);
        play(SLIDE.after(0.04));
        self.footing.splash(3.0, rolls, play);
        for (delay, force) in [(0.0, 2.4), (0.08 + 0.06 * rolls.f32(), 1.2)] {
            let play = &mut |note: Note| play(note.after(delay));
            self.footing.thud(force, rolls, play);
            self.footing.scuff(force, rolls, play);
        }
    }
}
