//! One breath of a sleeper: the palate flutters on the way in, and the air sighs out.

use fastrand::Rng;

use super::Sound;
use super::stuff::{judder, rasp, rush, varied};
use crate::synth::Play;

pub struct Snore {
    /// From 0, deep, to 1.
    pub voice: f32,
}

impl Sound for Snore {
    const REACH: f32 = 2.5;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let play = &mut varied(1.4, rolls, play);
        let flutter = 26.0 + 14.0 * self.voice;
        let throat = 1.0 + 0.4 * self.voice;
        for note in [
            judder(flutter, 150.0 * throat, 3.0).gain(0.07),
            rasp(flutter, 620.0 * throat, 2.5).gain(0.05),
        ] {
            play(
                note.bent(0.7, 0.5)
                    .trembling(0.12)
                    .swept(0.75, 0.5)
                    .attack(0.7)
                    .decay(2.0)
                    .length(1.1)
                    .release(0.07),
            );
        }
        play(rush(1200.0, 1.8).swept(1.5, 0.5).after(1.5).attack(0.2).decay(0.35).gain(0.018));
    }
}
