//! Pushing off: a scrape, and the swish of clothes.

use fastrand::Rng;

use super::{Footing, Sound};
use crate::synth::{Note, Play, Tuning};

const SWISH: Note =
    Note::noise(Tuning::around(1700.0, 1.0)).swept(0.4, 0.08).attack(0.06).decay(0.06).gain(0.06);

pub struct Jump {
    pub footing: Footing,
}

impl Sound for Jump {
    const REACH: f32 = 4.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        self.footing.thud(0.6, rolls, play);
        self.footing.scuff(1.3, rolls, play);
        play(SWISH);
    }
}
