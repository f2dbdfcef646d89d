//! What the sounds of things are made of. Each of these notes peaks at about 1, however it is tuned.

use fastrand::Rng;
use model::Rolls;

use crate::synth::{Note, Play, Tuning, Wave};

/// One way in which a body rings: its hertz, the seconds in which it dies away, and its gain.
pub type Mode = (f32, f32, f32);

/// Air, friction or spray: noise round a frequency.
pub fn rush(hertz: f32, resonance: f32) -> Note {
    Note::noise(Tuning::around(hertz, resonance)).gain((0.3 + 5000.0 * resonance / hertz).sqrt())
}

/// Many small things that break or meet, so many in a second.
pub fn grains(per_second: f32, hertz: f32, resonance: f32) -> Note {
    let width = hertz / resonance;
    let gain = (2.0 + 12_000.0 / width) / (1.0 + per_second / (4.0 * width)).sqrt();
    Note::crackle(per_second, Tuning::around(hertz, resonance)).gain(gain)
}

/// Something sticks and slips so often in a second, and rings each time.
pub fn judder(per_second: f32, hertz: f32, resonance: f32) -> Note {
    Note::new(Wave::Saw, per_second).through(Tuning::around(hertz, resonance)).gain(resonance / 2.0)
}

/// The same with a puff of noise each time: teeth, an exhaust, a palate.
pub fn rasp(per_second: f32, hertz: f32, resonance: f32) -> Note {
    Note { wave: Wave::Rasp, hertz: per_second, ..rush(hertz, resonance) }.gain(1.5)
}

/// The instant of a hard contact.
pub fn click(hertz: f32) -> Note {
    rush(hertz, 0.9).decay(0.004).gain(1.4)
}

/// A weight that is stopped by something which does not ring.
pub fn thump(hertz: f32, seconds: f32) -> Note {
    Note::sine(hertz).bent(1.6, seconds / 3.0).attack(0.002).decay(seconds)
}

/// It rises in pitch as it nears the surface, and a small one is gone sooner.
pub fn bubble(hertz: f32) -> Note {
    let seconds = 1.0 / (0.043 * hertz + 0.0014 * hertz.powf(1.5));
    Note::sine(1.4 * hertz).bent(0.7, 3.0 * seconds).attack(0.002).decay(seconds)
}

/// No two blows meet a body at the same spot, so each stirs its modes in other shares.
pub fn ring(modes: &[Mode], rolls: &mut Rng, play: Play) {
    for &(hertz, seconds, gain) in modes {
        let mode = Note::sine(hertz * rolls.between(0.95, 1.05)).decay(seconds);
        play(mode.gain(gain * rolls.between(0.55, 1.0)));
    }
}

/// So many of a note within some seconds, up to `spread` times higher or lower. They thin out and
/// grow fainter, as pieces do that come to rest.
pub fn scatter(note: Note, count: u8, seconds: f32, spread: f32, rolls: &mut Rng, play: Play) {
    for number in 0..count {
        let share = (f32::from(number) + rolls.f32()) / f32::from(count);
        let piece = note.transposed(spread.powf(rolls.between(-1.0, 1.0)));
        let gain = (1.0 - 0.7 * share) * rolls.between(0.5, 1.0);
        play(piece.after(seconds * share.powf(1.4)).gain(gain));
    }
}

/// Passes notes on, all of them louder and higher by these factors.
pub fn scaled(gain: f32, pitch: f32, play: Play<'_>) -> impl FnMut(Note) {
    move |note| play(note.gain(gain).transposed(pitch))
}

/// The same, by a pitch and a gain that differ a little from one time to the next.
pub fn varied<'a>(gain: f32, rolls: &mut Rng, play: Play<'a>) -> impl FnMut(Note) + use<'a> {
    scaled(gain * rolls.between(0.8, 1.0), rolls.between(0.9, 1.1), play)
}
