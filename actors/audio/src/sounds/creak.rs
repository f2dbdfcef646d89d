//! A trunk's hinge gives way: it sticks and slips ever faster, and its fibres break one by one.

use fastrand::Rng;
use model::Rolls;

use super::Sound;
use super::stuff::{grains, judder, rush, scatter, varied};
use crate::synth::Play;

/// The slips in a second that each rises to, and the seconds that it lasts.
const GROANS: [(f32, f32); 3] = [(24.0, 0.45), (52.0, 0.5), (105.0, 0.7)];

pub struct Creak;

impl Sound for Creak {
    const REACH: f32 = 16.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let play = &mut varied(1.4, rolls, play);
        let mut delay = 0.0;
        for (slips, seconds) in GROANS {
            let (slips, seconds) =
                (slips * rolls.between(0.85, 1.2), seconds * rolls.between(0.85, 1.15));
            for (hertz, gain) in [(310.0, 0.15), (840.0, 0.17)] {
                let groan =
                    judder(slips, hertz, 9.0).bent(0.35, seconds / 2.0).swept(0.85, seconds);
                let groan = groan.attack(seconds / 3.0).decay(1.0).length(seconds).release(0.05);
                play(groan.trembling(0.22).after(delay).gain(gain));
            }
            delay += 1.1 * seconds;
        }
        scatter(rush(1500.0, 2.0).decay(0.009).gain(0.3), 5, delay, 1.6, rolls, play);
        play(grains(110.0, 1300.0, 2.0).bent(0.1, 0.8).attack(delay).decay(0.25).gain(0.3));
    }
}
