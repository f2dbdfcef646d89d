//! A drum circle: bass drums, two djembes, a bell and a shaker, and at times a balafon.

use super::notation::{Scale, Step};
use crate::synth::{Note, Play, Tuning, Wave};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Groove,
    Balafon,
    Solo,
}

const TURN_BARS: u64 = 8;
const TURNS: [Turn; 6] =
    [Turn::Groove, Turn::Balafon, Turn::Balafon, Turn::Solo, Turn::Balafon, Turn::Solo];
const PIECE_BARS: u64 = TURN_BARS * TURNS.len() as u64;
const SWING: f32 = 0.14;

/// The deep drum and the higher one.
const DUNUNS: [(&str, &str); 3] = [
    ("X.......X..x....", "....x.x.....x..."),
    ("X.....x.X.......", "....x.......x.x."),
    ("X..x....X.....x.", "....x.....x.x..."),
];
/// On a djembe: `B`ass, `T`one, `S`lap, and `o` for a touch of the fingers.
const ACCOMPANIMENTS: [&str; 4] =
    ["B.TTo.S.B.TTo.S.", "S.oSS.TTS.oSS.TT", "B.oTB.S.BoTTB.So", "TToSo.B.TToSo.S."];
const SOLOS: [&str; 7] = [
    "S.SS.S.STTS.....",
    "..TTS.TTS.TTS.S.",
    "SSSS..S...S.TT..",
    "S..S..S..S..TTSS",
    "TTSTTSTTS...S...",
    "....S.S.....SSTT",
    "S...............",
];
/// The signal on which everybody changes.
const CALL: &str = "S.TT.T.TT.S.S...";
const TUNES: [&str; 5] = [
    "5..3.4.5..6.5.3.5..3.4.2..3.0...",
    "0.3.5..4.3..4.5.0.3.6..5.4..3.2.",
    "7.6..5.6..5.3...7.6..5.3..4.5...",
    "5.56.5.3.4..3.2.5.56.7.6.5..5...",
    "3..5..6.7.6.5...3..5..4.3.2.0...",
];

const BELL: Note =
    Note::new(Wave::Struck { ratio: 1.48, depth: 0.16 }, 880.0).decay(0.06).gain(0.07);
const SHAKER: Note = Note::noise(Tuning::around(6500.0, 1.5)).attack(0.012).decay(0.025).gain(0.11);
const STICK: Note = Note::noise(Tuning::around(900.0, 1.0)).decay(0.008).gain(0.25);

pub fn play(step: Step, play: Play) {
    let turn = step.in_turn(TURN_BARS, &TURNS);
    let mut rolls = step.rolls();
    // Hands are never quite together, nor quite even.
    let play = &mut |note: Note| {
        play(note.after(step.swing(SWING) + 0.004 * rolls.f32()).gain(0.8 + 0.3 * rolls.f32()));
    };
    dununs(step, play);
    step.strike("Xoxo", &[SHAKER], play);
    if step.bar_of(TURN_BARS) == TURN_BARS - 1 {
        return djembe(step.sign(CALL), 1.2, 1.1, play);
    }
    step.strike(step.pick(PIECE_BARS, &["X.xx.xX.x.xx.xX.", "X..x..X...x.X..."]), &[BELL], play);
    djembe(step.sign(step.pick(TURN_BARS, &ACCOMPANIMENTS)), 1.0, 0.75, play);
    match turn {
        Turn::Groove => djembe(step.sign("..S...TT"), 1.2, 0.6, play),
        Turn::Solo => djembe(step.sign(step.pick(1, &SOLOS)), 1.335, 1.0, play),
        Turn::Balafon => balafon(step, play),
    }
}

/// They are tuned to the balafon's A and E, and so are its bass.
fn dununs(step: Step, play: Play) {
    let (deep, high) = step.in_turn(PIECE_BARS, &DUNUNS);
    let drum = |hertz| Note::new(Wave::Struck { ratio: 1.6, depth: 0.09 }, hertz).bent(1.5, 0.02);
    step.strike(deep, &[drum(55.0).decay(0.19).gain(0.42), STICK], play);
    step.strike(high, &[drum(82.4).decay(0.14).gain(0.34), STICK], play);
}

fn djembe(stroke: u8, tuning: f32, force: f32, play: Play) {
    let skin =
        |hertz, depth| Note::new(Wave::Struck { ratio: 1.59, depth }, hertz).bent(1.12, 0.012);
    let hand = |hertz| Note::noise(Tuning::around(hertz, 0.9));
    let notes = match stroke {
        b'B' => [skin(73.4, 0.05).decay(0.11).gain(0.35), hand(400.0).decay(0.012).gain(0.4)],
        b'T' => [skin(293.7, 0.14).decay(0.06).gain(0.26), hand(1100.0).decay(0.008).gain(0.25)],
        b'S' => [skin(587.3, 0.35).decay(0.035).gain(0.17), hand(2400.0).decay(0.022).gain(0.45)],
        b'o' => [skin(293.7, 0.2).decay(0.02).gain(0.06), hand(1800.0).decay(0.006).gain(0.08)],
        _ => return,
    };
    notes.into_iter().for_each(|note| play(note.transposed(tuning).gain(force)));
}

fn balafon(step: Step, play: Play) {
    let scale = Scale::pentatonic(57);
    let bar = |hertz| Note::new(Wave::Struck { ratio: 3.0, depth: 0.17 }, hertz).decay(0.14);
    if let Some(written) = step.read(step.pick(4, &TUNES)) {
        play(bar(scale.hertz(written.degree)).gain(0.17).echo(0.12));
    }
    if let Some(written) = step.read("..5...3...5...3...4...2...4...3.") {
        play(bar(scale.hertz(written.degree) / 2.0).gain(0.12));
    }
}
