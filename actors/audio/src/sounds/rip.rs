//! Tape comes off its roll in tiny jerks, faster as the arm gets going, and is torn across.

use fastrand::Rng;
use model::Rolls;

use super::Sound;
use super::stuff::{grains, judder, rasp, varied};
use crate::synth::{Note, Play};

pub struct Rip;

impl Sound for Rip {
    const REACH: f32 = 5.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let seconds = rolls.between(0.28, 0.42);
        let play = &mut varied(1.0, rolls, play);
        let pull = |note: Note| {
            note.bent(0.3, 0.16).trembling(0.12).attack(0.04).decay(1.0).length(seconds)
        };
        play(pull(rasp(420.0, 2500.0, 1.2)).swept(0.6, 0.15).gain(0.13));
        play(pull(judder(420.0, 900.0, 3.0)).gain(0.05));
        play(
            grains(3000.0, 3800.0, 1.0).after(seconds + 0.12).attack(0.02).decay(0.025).gain(0.16),
        );
    }
}
