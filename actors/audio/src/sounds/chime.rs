//! Small bells, one after the other, that tell the player of the story.

use fastrand::Rng;

use super::Sound;
use crate::synth::{Note, Play};

/// Of a struck bar: each partial's multiple of the pitch, its seconds and its gain.
const PARTIALS: [(f32, f32, f32); 3] = [(1.0, 0.32, 0.11), (2.0, 0.16, 0.03), (4.1, 0.05, 0.015)];
/// In seconds.
const APART: f32 = 0.09;

/// Their pitches, in hertz.
pub struct Chime(pub &'static [f32]);

impl Sound for Chime {
    const REACH: f32 = 10.0;

    fn notes(&self, _: &mut Rng, play: Play) {
        for (number, hertz) in (0_u8..).zip(self.0) {
            for (multiple, seconds, gain) in PARTIALS {
                let note = Note::sine(hertz * multiple).attack(0.003).decay(seconds).gain(gain);
                play(note.after(f32::from(number) * APART));
            }
        }
    }
}
