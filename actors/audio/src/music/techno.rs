//! Techno: a deep kick, a bass between its beats, and chords that echo away.

use super::kit::{self, CLAP, CLOSED_HAT, CRASH, OPEN_HAT};
use super::notation::{Scale, Step};
use crate::synth::{Note, Play, Tuning, Wave};

const TRACK_BARS: u64 = 64;
/// How much is going on in each eight bars of a track.
const ENERGY: [u8; 8] = [1, 2, 2, 3, 1, 2, 3, 3];
/// The bass's lowest note: A, G, B flat and F sharp.
const KEYS: [i32; 4] = [33, 31, 34, 30];
const SWING: f32 = 0.08;
const BASSLINES: [&str; 4] =
    ["..0-..0-..0-..00", "..00..0-..00..7.", "..0-.0.0..0-.0.2", "..0-..07..0-..4."];
const STABS: [&str; 5] = [
    "...X..x.........",
    "..X.......x..x..",
    "X..x..x.........",
    "...X......X.....",
    "..X..x.....x..o.",
];
/// Degrees of the minor scale, two bars each.
const CHORDS: [[usize; 4]; 3] = [[0, 0, 0, 3], [0, 0, 5, 4], [0, 2, 0, 3]];
/// Their lengths do not divide the bar, so they fall differently in each.
const LOOPS: [&str; 4] = ["5..3..", "5.3..7.4..", "0..5.3.", "7..5..6..3.."];

const RIM: Note =
    Note::new(Wave::Struck { ratio: 2.7, depth: 0.3 }, 480.0).decay(0.012).gain(0.12).echo(0.3);

pub fn play(step: Step, play: Play) {
    let energy = step.in_turn(8, &ENERGY);
    let key = step.in_turn(TRACK_BARS, &KEYS);
    let chord = step.in_turn(2, &step.pick(32, &CHORDS));
    let play = &mut |note: Note| play(note.after(step.swing(SWING)));
    // The low end drops out for the last bar of each thirty-two.
    if step.bar_of(32) < 31 {
        let pulse = if step.bar_of(8) == 7 { "X...X...X...X.o." } else { "X..." };
        step.strike(pulse, &kit::kick(Scale::minor(key).hertz(0), 0.13, 0.2), play);
        bass(step, Scale::minor(key), play);
    } else if step.opens(1) {
        play(kit::riser(step.bars(1)));
    }
    percussion(step, energy, play);
    stab(step, Scale::minor(key + 24), chord, play);
    if energy == 1 && step.opens(2) {
        play(kit::pad(step, 2, Scale::minor(key + 24), chord));
    }
    if energy >= 3 {
        bleep(step, Scale::pentatonic(key + 36), play);
    }
}

fn percussion(step: Step, energy: u8, play: Play) {
    step.strike(if energy >= 3 { "ox.xox.X" } else { "o..o" }, &CLOSED_HAT, play);
    step.strike("..X.", if energy >= 2 { &OPEN_HAT } else { &CLOSED_HAT }, play);
    step.strike(
        step.pick(8, &[".......x..x.....", "...x.....x....o.", ".x.....x...o...."]),
        &[RIM],
        play,
    );
    if energy >= 2 {
        step.strike("....x...", &CLAP, play);
    }
    if step.opens(32) {
        play(CRASH.echo(0.4));
    }
}

fn bass(step: Step, scale: Scale, play: Play) {
    let Some(written) = step.read(step.pick(16, &BASSLINES)) else { return };
    let saw = Note::new(Wave::Saw, scale.hertz(written.degree));
    let round =
        saw.through(Tuning::below(150.0 + 90.0 * step.tide(32)).ringing(1.3)).swept(2.5, 0.05);
    play(round.attack(0.006).decay(0.3).length(0.8 * written.seconds).gain(0.27));
}

fn stab(step: Step, scale: Scale, chord: usize, play: Play) {
    let saws = Note::new(Wave::Saws { ratios: scale.triad(chord), drive: 1.0 }, scale.hertz(chord));
    let opening = Tuning::below(520.0 + 1300.0 * step.tide(24)).ringing(1.8);
    let stab = saws.through(opening).swept(2.6, 0.04).attack(0.003).decay(0.1).length(0.3);
    step.strike(step.pick(8, &STABS), &[stab.gain(0.24).echo(0.65)], play);
}

fn bleep(step: Step, scale: Scale, play: Play) {
    let Some(written) = step.read(step.pick(8, &LOOPS)) else { return };
    let wave = Wave::Struck { ratio: 2.0, depth: 0.1 + 0.25 * step.tide(8) };
    play(
        Note::new(wave, scale.hertz(written.degree)).attack(0.002).decay(0.07).gain(0.08).echo(0.5),
    );
}
