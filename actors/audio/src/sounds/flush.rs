//! A cistern empties: the lever, a gush, the gurgle of the trap, and the hiss of the refill.

use fastrand::Rng;

use super::Sound;
use super::stuff::{bubble, click, grains, rush, scatter, thump, varied};
use crate::synth::{Note, Play};

pub struct Flush;

impl Sound for Flush {
    const REACH: f32 = 6.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let play = &mut varied(0.6, rolls, play);
        play(click(1200.0).gain(0.1));
        play(thump(190.0, 0.025).gain(0.06));
        let gush = |note: Note| note.after(0.1).attack(0.35).decay(3.0).length(1.9).release(0.3);
        play(gush(rush(1200.0, 0.7)).swept(1.8, 0.8).gain(0.12));
        play(gush(grains(260.0, 420.0, 6.0)).swept(1.9, 1.0).gain(0.11));
        scatter(bubble(240.0).attack(0.008).after(1.8).gain(0.11), 7, 0.9, 1.6, rolls, play);
        play(rush(4300.0, 4.0).swept(0.7, 1.5).after(1.5).attack(0.6).decay(0.9).gain(0.018));
    }
}
