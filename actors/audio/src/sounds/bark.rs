//! A small dog with a deep chest: a rough voice that drops, through a mouth that closes.

use fastrand::Rng;

use super::Sound;
use crate::synth::{Note, Play, Tuning, Wave};

const VOICE: Note = Note::new(Wave::Saw, 330.0).bent(1.7, 0.06).attack(0.012).decay(0.06);
const THROAT: Note = VOICE.through(Tuning::around(620.0, 2.2)).swept(1.7, 0.05).gain(0.75);
const MOUTH: Note = VOICE.through(Tuning::around(1450.0, 3.0)).swept(1.35, 0.05).gain(0.5);
const RASP: Note = Note::noise(Tuning::around(1100.0, 1.2)).attack(0.006).decay(0.035).gain(0.3);

pub struct Bark;

impl Sound for Bark {
    const REACH: f32 = 12.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let pitch = 0.92 + 0.16 * rolls.f32();
        [THROAT, MOUTH, RASP].into_iter().for_each(|note| play(note.transposed(pitch)));
    }
}
