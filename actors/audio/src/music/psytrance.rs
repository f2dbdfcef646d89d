//! Psytrance: a kick with three bass notes rolling after it, and squelching figures above.

use super::kit::{self, CLAP, CLOSED_HAT, CRASH, OPEN_HAT};
use super::notation::{Scale, Step};
use crate::synth::{Note, Play, Tuning, Wave};

const TRACK_BARS: u64 = 64;
/// How much is going on in each eight bars of a track.
const ENERGY: [u8; 8] = [1, 2, 3, 3, 1, 2, 3, 3];
/// The bass's note: G, A, F sharp and G sharp.
const KEYS: [i32; 4] = [31, 33, 30, 32];
const BASSLINES: [&str; 3] = [
    ".000.000.000.000.000.000.000.001",
    ".000.000.000.070.000.000.000.210",
    ".000.007.000.000.000.007.000.101",
];
/// One of twelve steps drifts against the bar.
const FIGURES: [&str; 5] = [
    "0.70.407.080.740",
    "7.07.10.7.04.017",
    "0074.07.0087.40.",
    "7.40.87.0.a7",
    "0.0.7.00.4.08.7.",
];
const MELODIES: [&str; 4] = [
    "7..4..7.8..7..4.7..4..7.9..8..7.",
    "4..7..b...9.8.7.4..7..8...7.4...",
    "b.9.7...b.9.8...b.9.7...4...7...",
    "7.....9.....b...a.....9.....8...",
];

pub fn play(step: Step, play: Play) {
    let energy = step.in_turn(8, &ENERGY);
    let key = step.in_turn(TRACK_BARS, &KEYS);
    // Twice in a track the floor is left hanging for two bars.
    let hanging = step.bar_of(32) >= 30;
    if hanging {
        build_up(step, play);
    } else {
        drums(step, energy, Scale::phrygian(key), play);
        bass(step, Scale::phrygian(key), play);
    }
    if energy >= 2 {
        acid(step, Scale::phrygian(key + 24), play);
    }
    if energy >= 3 {
        melody(step, Scale::phrygian(key + 36), play);
    } else if step.opens(4) {
        play(kit::pad(step, 4, Scale::phrygian(key + 24), step.in_turn(4, &[0, 0, 5, 3])));
    }
    zap(step, play);
}

fn drums(step: Step, energy: u8, scale: Scale, play: Play) {
    step.strike("X...", &kit::kick(scale.hertz(0), 0.12, 0.9 * step.seconds), play);
    step.strike("..X.", &OPEN_HAT.map(|hat| hat.length(0.7 * step.seconds)), play);
    if energy >= 2 {
        step.strike("ox.x", &CLOSED_HAT, play);
    }
    if energy >= 3 {
        step.strike("....x...", &CLAP, play);
    }
    if step.opens(16) {
        play(CRASH);
    }
}

fn build_up(step: Step, play: Play) {
    if step.opens(2) {
        play(kit::riser(step.bars(2)));
    }
    step.strike("o...o...o...o.o.o.o.o.o.xoxoxxxx", &CLAP, play);
}

fn bass(step: Step, scale: Scale, play: Play) {
    let Some(written) = step.read(step.pick(16, &BASSLINES)) else { return };
    let saw = Note::new(Wave::Saw, scale.hertz(written.degree));
    let plucked = saw.through(Tuning::below(190.0).ringing(1.0)).swept(9.0, 0.02).attack(0.002);
    // The first of the three leaves room for the kick's tail.
    let level = if step.index % 4 == 1 { 0.27 } else { 0.36 };
    play(plucked.decay(0.25).length(0.75 * step.seconds).release(0.005).gain(level));
}

fn acid(step: Step, scale: Scale, play: Play) {
    let Some(written) = step.read(step.pick(8, &FIGURES)) else { return };
    let opening = 450.0 + 1300.0 * step.tide(16) + 350.0 * step.rolls().f32();
    let saw = Note::new(Wave::Saw, scale.hertz(written.degree));
    let squelch = saw.through(Tuning::below(opening).ringing(4.5)).swept(2.8, 0.035);
    play(squelch.attack(0.002).decay(0.09).length(0.9 * step.seconds).gain(0.085).echo(0.4));
}

fn melody(step: Step, scale: Scale, play: Play) {
    let Some(written) = step.read(step.pick(8, &MELODIES)) else { return };
    let glass = Note::new(Wave::Struck { ratio: 2.0, depth: 0.3 }, scale.hertz(written.degree));
    play(glass.attack(0.003).decay(0.12).gain(0.075).echo(0.6));
}

/// Now and then something darts across.
fn zap(step: Step, play: Play) {
    let mut rolls = step.rolls();
    if step.index % 4 == 3 && rolls.u8(..9) == 0 {
        let zap = Note::new(Wave::Saw, 40.0 + 60.0 * rolls.f32());
        let from = if rolls.bool() { 4.0 } else { 0.2 };
        let zap = zap.through(Tuning::around(1100.0 + 1200.0 * rolls.f32(), 8.0)).swept(from, 0.06);
        play(zap.attack(0.005).decay(0.1).length(0.25).gain(0.5).echo(0.7));
    }
}
