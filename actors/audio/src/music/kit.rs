//! The drums and the pad that several styles share.

use super::notation::{Scale, Step};
use crate::synth::{Note, Tuning, Wave};

pub const CLOSED_HAT: [Note; 1] =
    [Note::noise(Tuning::around(9000.0, 1.4)).decay(0.016).gain(0.17)];
pub const OPEN_HAT: [Note; 1] =
    [Note::noise(Tuning::around(8200.0, 1.6)).decay(0.07).length(0.13).gain(0.16)];
pub const CRASH: Note =
    Note::noise(Tuning::around(5500.0, 0.9)).swept(1.4, 0.3).decay(0.5).gain(0.12);

const PALM: Note = Note::noise(Tuning::around(1300.0, 1.3)).decay(0.005).gain(0.45);
/// No two hands meet at quite the same time.
pub const CLAP: [Note; 3] = [PALM, PALM.after(0.01), PALM.after(0.021).decay(0.045).echo(0.15)];

/// A falling sine, and the click of the beater.
pub const fn kick(hertz: f32, decay: f32, length: f32) -> [Note; 2] {
    let body = Note::sine(hertz).bent(4.2, 0.017).decay(decay).length(length).release(0.015);
    [body.gain(0.5), Note::noise(Tuning::around(2600.0, 0.8)).decay(0.005).gain(0.16)]
}

/// Noise that rises over `seconds`, to lead into what comes next.
pub fn riser(seconds: f32) -> Note {
    let rising = Note::noise(Tuning::around(7000.0, 2.5)).swept(0.05, 1.5 * seconds);
    rising.attack(seconds).decay(0.05).gain(0.2).echo(0.4)
}

/// A soft chord that swells and lasts for `bars`.
pub fn pad(step: Step, bars: u64, scale: Scale, degree: usize) -> Note {
    let chord =
        Note::new(Wave::Saws { ratios: scale.triad(degree), drive: 0.7 }, scale.hertz(degree));
    let chord = chord.through(Tuning::below(1300.0)).swept(0.3, step.bars(1));
    chord.attack(0.8).decay(8.0).length(step.bars(bars)).release(0.15).gain(0.11).echo(0.5)
}
