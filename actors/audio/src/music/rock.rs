//! A rock band: drums, bass, a rhythm guitar and a lead. Each song has its own key and chords.

use super::kit::{self, CLOSED_HAT, CRASH, OPEN_HAT};
use super::notation::{Scale, Step};
use crate::synth::{Note, Play, Tuning, Wave};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Verse,
    SungVerse,
    Chorus,
    Bridge,
}

const PART_BARS: u64 = 8;
const FORM: [Part; 8] = {
    use Part::{Bridge, Chorus, SungVerse, Verse};
    [Verse, SungVerse, Chorus, SungVerse, Chorus, Bridge, Chorus, Chorus]
};
const SONG_BARS: u64 = PART_BARS * FORM.len() as u64;

/// The bass's lowest note: E, G, D and F sharp.
const KEYS: [i32; 4] = [28, 31, 26, 30];
/// Degrees of the minor scale, a bar each.
const VERSES: [[usize; 4]; 3] = [[7, 7, 5, 6], [7, 6, 3, 3], [7, 2, 6, 3]];
const CHORUSES: [[usize; 4]; 4] = [[5, 2, 6, 7], [7, 5, 2, 6], [2, 6, 7, 5], [5, 6, 7, 7]];
/// On the pentatonic scale. A call is played three times and answered once.
const CALLS: [&str; 5] = [
    "5--5--4-3---4-5-6-----5-----....",
    "..3-4-5-5---4-3-4-----3-2---....",
    "6---6-5-6-7---6-5-------..3-4-..",
    "8--7--6-5---6---3-----4-5-----..",
    "..5-5-6-7--6--5-6-------........",
];
const ANSWERS: [&str; 3] = [
    "8---7-6-7---6-5-4---3-4-5-------",
    "6-5-4-3-4--5--6-5-----------....",
    "5-6-7-8-9---8-7-8--7--6-5-----..",
];

const KICK: [Note; 2] = kit::kick(56.0, 0.07, 0.15);
const SNARE: [Note; 2] = [
    Note::sine(185.0).bent(1.5, 0.01).decay(0.045).gain(0.26),
    Note::noise(Tuning::around(3000.0, 0.5)).decay(0.065).gain(0.34),
];
const TOM: Note =
    Note::new(Wave::Struck { ratio: 1.5, depth: 0.1 }, 190.0).bent(1.4, 0.03).gain(0.33);

pub fn play(step: Step, play: Play) {
    let part = step.in_turn(PART_BARS, &FORM);
    let key = step.in_turn(SONG_BARS, &KEYS);
    let chords = match part {
        Part::Chorus => step.pick(SONG_BARS, &CHORUSES),
        _ => step.in_turn(SONG_BARS, &VERSES),
    };
    let chord = step.in_turn(1, &chords);
    let mut rolls = step.rolls();
    let play = &mut |note: Note| play(note.gain(0.88 + 0.2 * rolls.f32()));
    drums(step, part, play);
    bass(step, part, Scale::minor(key), chord, play);
    guitar(step, part, Scale::minor(key + 12), chord, play);
    lead(step, part, Scale::pentatonic(key + 24), play);
}

fn drums(step: Step, part: Part, play: Play) {
    if step.opens(if part == Part::Chorus { 4 } else { PART_BARS }) {
        play(CRASH);
    }
    if step.bar_of(PART_BARS) == PART_BARS - 1 && step.in_bar() >= 8 {
        let fill = step.pick(1, &["s.ss1133", "ssss1.3.", "s.1s.23.", "ss112233"]);
        match step.sign(fill) {
            b's' => SNARE.iter().for_each(|note| play(note.gain(0.8))),
            tom @ b'1'..=b'3' => play(TOM.transposed(0.78_f32.powi(i32::from(tom - b'1')))),
            _ => {}
        }
        return step.strike("X...", &KICK, play);
    }
    let (kick, snare) = match part {
        Part::Bridge => ("X.........x.....", "........X......."),
        Part::Chorus => ("X.....x.X.x.....X.....x.X.x...x.", "....X.......X..."),
        _ => ("X.......X.x.....X.....x.X.......", "....X.......X.......X..o....X..o"),
    };
    step.strike(kick, &KICK, play);
    // The drummer holds back until the chorus.
    let force = if part == Part::Chorus { 1.0 } else { 0.7 };
    step.strike(snare, &SNARE.map(|note| note.gain(force)), play);
    match part {
        Part::Chorus => step.strike("X.x.", &OPEN_HAT, play),
        _ => step.strike("x.o.", &CLOSED_HAT, play),
    }
}

fn bass(step: Step, part: Part, scale: Scale, chord: usize, play: Play) {
    let line = match part {
        Part::Bridge => "0---------0-4---",
        Part::Chorus => "0-0-0-0-0-0-7-0-0-0-0-0-0-0-4-0-",
        _ => "0---..0-0-0-..0-0---0-0-0---4-2-",
    };
    let Some(written) = step.read(line) else { return };
    let string = Note::new(Wave::Saw, scale.hertz(chord + written.degree));
    let plucked = string.through(Tuning::below(330.0)).swept(3.5, 0.05).attack(0.004);
    play(plucked.decay(0.6).length(0.9 * written.seconds).gain(0.24));
}

fn guitar(step: Step, part: Part, scale: Scale, chord: usize, play: Play) {
    if part == Part::Bridge {
        let Some(written) = step.read("0.4.7.9.b.9.7.4.") else { return };
        let string = Note::new(Wave::Saw, scale.hertz(chord + written.degree));
        let picked = string.through(Tuning::below(900.0)).swept(4.0, 0.08);
        return play(
            picked.attack(0.003).decay(0.3).length(0.6).release(0.05).gain(0.13).echo(0.4),
        );
    }
    let strumming = match part {
        Part::Chorus => step.pick(4, &["1-----1-----1---", "1---1-1---1-1-1-", "1-------1-1---1-"]),
        _ => step.pick(PART_BARS, &["1-0.0.1-0.0.1-0.", "0.0.0.0.0.0.1---", "1---0.0.0.1---0."]),
    };
    let Some(stroke) = step.read(strumming) else { return };
    // Root, fifth and octave, each a little out of tune, which the amplifier makes growl.
    let power_chord = Wave::Saws { ratios: [1.0, 1.4995, 2.006], drive: 5.0 };
    let strings = Note::new(power_chord, scale.hertz(chord)).attack(0.004);
    play(if stroke.degree == 0 {
        strings.through(Tuning::below(650.0)).swept(3.5, 0.03).decay(0.09).length(0.16).gain(0.12)
    } else {
        let ringing = strings.through(Tuning::below(2100.0).ringing(1.2)).swept(1.6, 0.15);
        ringing.decay(0.9).length(0.95 * stroke.seconds).release(0.015).gain(0.11)
    });
}

fn lead(step: Step, part: Part, scale: Scale, play: Play) {
    let (call, brightness, level) = match part {
        Part::Chorus => (step.pick(SONG_BARS, &CALLS), 2600.0, 0.085),
        Part::SungVerse => (step.pick(4, &CALLS), 1400.0, 0.07),
        Part::Verse | Part::Bridge => return,
    };
    let line = step.in_turn(2, &[call, call, call, step.pick(PART_BARS, &ANSWERS)]);
    let Some(written) = step.read(line) else { return };
    let strings = Wave::Saws { ratios: [1.0, 1.004, 2.0], drive: 2.5 };
    // A long note is bent up into its pitch.
    let bend = if written.seconds > 3.5 * step.seconds { 0.92 } else { 0.99 };
    let note = Note::new(strings, scale.hertz(written.degree)).bent(bend, 0.035);
    let note = note.through(Tuning::below(brightness).ringing(1.4)).attack(0.008).decay(1.2);
    play(note.length(0.92 * written.seconds).release(0.02).gain(level).echo(0.3));
}
