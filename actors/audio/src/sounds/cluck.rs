//! A hen: a few short nasal notes, and a long one that rises if she has had a fright.

use fastrand::Rng;

use super::Sound;
use crate::synth::{Note, Play, Tuning, Wave};

const BEAK: Tuning = Tuning::around(1050.0, 3.0);
const CLUCK: Note = Note::new(Wave::Saw, 340.0)
    .through(BEAK)
    .bent(1.45, 0.02)
    .attack(0.006)
    .decay(0.025)
    .gain(0.16);
const SQUAWK: Note = Note::new(Wave::Saw, 780.0).through(Tuning::around(1700.0, 2.5));
/// Seconds from one note to the next.
const GAP: f32 = 0.14;

pub struct Cluck {
    pub is_frightened: bool,
}

impl Sound for Cluck {
    const REACH: f32 = 5.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let (clucks, pitch) = (rolls.u8(1..4), 0.9 + 0.25 * rolls.f32());
        (0..clucks).for_each(|number| play(CLUCK.transposed(pitch).after(GAP * f32::from(number))));
        if self.is_frightened {
            let squawk = SQUAWK.bent(0.6, 0.04).attack(0.02).decay(0.3).length(0.2).release(0.02);
            play(squawk.transposed(pitch).after(GAP * f32::from(clucks)).gain(0.3));
        }
    }
}
