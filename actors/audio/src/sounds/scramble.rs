//! Hands slapped onto an edge, and clothes dragged over it.

use fastrand::Rng;

use super::Sound;
use crate::synth::{Note, Play, Tuning};

const SLAP: Note = Note::noise(Tuning::around(1100.0, 1.6)).decay(0.016).gain(0.3);
const DRAG: Note =
    Note::noise(Tuning::around(1500.0, 0.9)).swept(0.6, 0.2).attack(0.12).decay(0.1).gain(0.06);
/// The shares of the move at which cloth drags.
const DRAGS: [f32; 2] = [0.1, 0.4];

pub struct Scramble {
    /// That the move lasts.
    pub seconds: f32,
}

impl Sound for Scramble {
    const REACH: f32 = 4.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        for delay in [0.0, 0.04 + 0.05 * rolls.f32()] {
            play(SLAP.transposed(0.85 + 0.3 * rolls.f32()).after(delay));
        }
        for share in DRAGS {
            play(DRAG.transposed(0.8 + 0.4 * rolls.f32()).after(share * self.seconds));
        }
    }
}
