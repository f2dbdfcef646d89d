//! Something parts the air: the eddies behind it rise in pitch with its speed, and fall again.

use fastrand::Rng;

use super::Sound;
use super::stuff::{rush, varied};
use crate::synth::Play;

pub struct Whoosh;

impl Sound for Whoosh {
    const REACH: f32 = 3.5;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let play = &mut varied(1.0, rolls, play);
        play(rush(1000.0, 2.5).swept(0.3, 0.09).attack(0.11).decay(0.03).gain(0.09));
        play(rush(300.0, 2.0).swept(2.8, 0.14).after(0.05).attack(0.06).decay(0.06).gain(0.08));
    }
}
