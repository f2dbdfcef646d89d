//! A shoe meeting the ground, which steps, jumps and landings are made of.

use content::site::Surface;
use fastrand::Rng;

use crate::synth::{Note, Play, Tuning};

#[derive(Clone, Copy, Debug)]
pub struct Footing {
    pub surface: Surface,
    /// From 0 to 1.
    pub wetness: f32,
}

impl Footing {
    /// The weight coming down. A `force` of 1 is that of a walk.
    pub(super) fn thud(self, force: f32, rolls: &mut Rng, play: Play) {
        let soft = Note::noise(Tuning::below(160.0).ringing(1.4)).attack(0.005).decay(0.024);
        let hard = Note::noise(Tuning::below(260.0).ringing(1.4)).decay(0.013);
        let thud = match self.surface {
            Surface::Grass | Surface::Needles | Surface::Field => soft.gain(0.55),
            Surface::Earth | Surface::Gravel => soft.transposed(1.2).gain(0.6),
            Surface::Cobbles | Surface::Concrete | Surface::Tar => hard.gain(0.55),
            Surface::Wood => Note::sine(118.0).bent(1.5, 0.008).decay(0.04).gain(0.08),
        };
        play(varied(thud, rolls).gain(force));
    }

    /// What the sole stirs up.
    pub(super) fn scuff(self, force: f32, rolls: &mut Rng, play: Play) {
        let rustle = |hertz| Note::noise(Tuning::around(hertz, 0.8)).attack(0.02).decay(0.035);
        let crunch = |grains, hertz| Note::crackle(grains, Tuning::around(hertz, 1.0)).attack(0.01);
        let tap = |hertz, ring| Note::noise(Tuning::around(hertz, ring)).decay(0.011);
        let scuff = match self.surface {
            Surface::Grass => rustle(2400.0).gain(0.04),
            Surface::Needles => crunch(1100.0, 3000.0).decay(0.04).gain(0.35),
            Surface::Field => crunch(2500.0, 1100.0).decay(0.045).gain(0.45),
            Surface::Earth => rustle(1000.0).attack(0.008).decay(0.022).gain(0.08),
            Surface::Gravel => crunch(2600.0, 2100.0).decay(0.055).gain(0.55),
            Surface::Cobbles => tap(1500.0, 2.5).gain(0.36),
            Surface::Concrete => tap(1900.0, 1.2).gain(0.22),
            Surface::Tar => tap(1100.0, 1.0).gain(0.22),
            Surface::Wood => tap(560.0, 4.0).decay(0.022).gain(0.7),
        };
        play(varied(scuff, rolls).gain(force * (1.0 - 0.4 * self.wetness)));
    }

    /// Bare soil turns to mud, and elsewhere the water stands.
    pub(super) fn splash(self, force: f32, rolls: &mut Rng, play: Play) {
        let splash = match self.surface {
            Surface::Field | Surface::Earth => {
                let suck = Note::crackle(1800.0, Tuning::around(1500.0, 4.0)).swept(0.25, 0.07);
                suck.attack(0.04).decay(0.05).gain(1.5)
            }
            Surface::Grass | Surface::Needles => {
                let squish = Note::crackle(3000.0, Tuning::around(2600.0, 2.0)).swept(0.5, 0.05);
                squish.attack(0.025).decay(0.04).gain(0.5)
            }
            _ => {
                let slap = Note::crackle(5000.0, Tuning::around(4200.0, 1.2)).swept(0.4, 0.03);
                slap.attack(0.008).decay(0.05).gain(0.45)
            }
        };
        play(varied(splash, rolls).gain(force * self.wetness * self.wetness));
    }
}

fn varied(note: Note, rolls: &mut Rng) -> Note {
    note.transposed(0.88 + 0.24 * rolls.f32()).gain(0.8 + 0.3 * rolls.f32())
}
