//! A shoe meeting the ground, which steps, jumps and landings are made of.

use content::site::Surface;
use fastrand::Rng;
use model::{Rolls, Underfoot};

use super::stuff::{bubble, grains, rush, scatter};
use crate::synth::{Note, Play, Tuning};

#[derive(Clone, Copy, Debug)]
pub enum Tread {
    Ground(Surface),
    Tiles,
}

#[derive(Clone, Copy, Debug)]
pub struct Footing {
    pub tread: Tread,
    pub underfoot: Underfoot,
}

impl Footing {
    /// The weight coming down. A `force` of 1 is that of a walk.
    pub(super) fn thud(self, force: f32, rolls: &mut Rng, play: Play) {
        let soft = Note::noise(Tuning::below(160.0).ringing(1.4)).attack(0.005).decay(0.024);
        let hard = Note::noise(Tuning::below(260.0).ringing(1.4)).decay(0.013);
        let Tread::Ground(surface) = self.tread else {
            // The battens give, and the loft under them booms.
            return play(
                varied(Note::sine(92.0).bent(1.5, 0.01).decay(0.05), rolls).gain(0.03 * force),
            );
        };
        let thud = match surface {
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
        let Tread::Ground(surface) = self.tread else {
            // A tile rocks, and clacks on its neighbours.
            let clack = rush(1650.0, 9.0).decay(0.016).gain(0.17 * force);
            return scatter(clack, 2, 0.07, 1.35, rolls, play);
        };
        let scuff = match surface {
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
        play(
            varied(scuff, rolls)
                .gain(force * (1.0 - 0.4 * self.underfoot.wet) * (1.0 - 0.7 * self.underfoot.mud)),
        );
    }

    /// What is wet, and the mud and the puddles that come of it.
    pub(super) fn splash(self, force: f32, rolls: &mut Rng, play: Play) {
        let Underfoot { wet, mud, puddle, .. } = self.underfoot;
        let splash = match self.tread {
            Tread::Ground(Surface::Field | Surface::Earth) => {
                let suck = Note::crackle(1800.0, Tuning::around(1500.0, 4.0)).swept(0.25, 0.07);
                suck.attack(0.04).decay(0.05).gain(1.5)
            }
            Tread::Ground(Surface::Grass | Surface::Needles) => {
                let squish = Note::crackle(3000.0, Tuning::around(2600.0, 2.0)).swept(0.5, 0.05);
                squish.attack(0.025).decay(0.04).gain(0.5)
            }
            _ => {
                let slap = Note::crackle(5000.0, Tuning::around(4200.0, 1.2)).swept(0.4, 0.03);
                slap.attack(0.008).decay(0.05).gain(0.45)
            }
        };
        play(varied(splash, rolls).gain(force * wet * wet));
        if mud > 0.0 {
            squelch(force * mud, rolls, play);
        }
        if puddle > 0.0 {
            let slosh = grains(1500.0, 2600.0, 1.0).swept(0.35, 0.06).attack(0.02).decay(0.07);
            play(varied(slosh, rolls).gain(0.08 * force * puddle));
            scatter(bubble(900.0).after(0.03).gain(0.03 * puddle), 2, 0.2, 1.7, rolls, play);
        }
    }
}

/// Mud is pressed out under one foot, and lets go of the other with a smack.
fn squelch(force: f32, rolls: &mut Rng, play: Play) {
    let pressed = grains(900.0, 420.0, 3.0).swept(2.6, 0.04).attack(0.02).decay(0.05);
    play(varied(pressed, rolls).gain(0.09 * force));
    let lifted = rolls.between(0.13, 0.2);
    let suck = grains(700.0, 1900.0, 5.0).swept(0.25, 0.08).attack(0.07).decay(0.015);
    play(varied(suck, rolls).after(lifted).gain(0.1 * force));
    play(bubble(rolls.between(380.0, 650.0)).after(lifted + 0.07).gain(0.025 * force));
}

fn varied(note: Note, rolls: &mut Rng) -> Note {
    note.transposed(0.88 + 0.24 * rolls.f32()).gain(0.8 + 0.3 * rolls.f32())
}
