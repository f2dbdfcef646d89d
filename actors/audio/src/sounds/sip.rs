//! A swallow: air glugs into the bottle's neck, and the throat closes on the mouthful.

use fastrand::Rng;
use model::Rolls;

use super::Sound;
use super::stuff::{bubble, click, grains, varied};
use crate::synth::{Note, Play};

pub struct Sip;

impl Sound for Sip {
    const REACH: f32 = 2.5;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let gulp = rolls.between(0.24, 0.32);
        let play = &mut varied(1.3, rolls, play);
        play(grains(700.0, 2300.0, 3.0).swept(0.6, 0.08).attack(0.04).decay(0.05).gain(0.03));
        play(bubble(310.0).after(0.03).attack(0.006).gain(0.06));
        play(bubble(390.0).after(gulp / 2.0).attack(0.006).gain(0.045));
        play(click(1300.0).after(gulp).gain(0.02));
        play(Note::sine(150.0).bent(2.4, 0.025).after(gulp).attack(0.01).decay(0.035).gain(0.07));
    }
}
