//! A starter cord is pulled: the ratchet whirs, and the piston puffs over a few times.

use fastrand::Rng;

use super::Sound;
use super::stuff::{judder, rasp, varied};
use crate::synth::{Note, Play};

pub struct PullCord;

impl Sound for PullCord {
    const REACH: f32 = 7.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let play = &mut varied(1.0, rolls, play);
        let pull =
            |note: Note| note.bent(0.3, 0.12).attack(0.06).decay(1.0).length(0.28).release(0.03);
        play(pull(rasp(380.0, 2400.0, 2.0)).gain(0.07));
        play(pull(judder(24.0, 210.0, 2.5)).gain(0.16));
    }
}
