//! Counting, and the patterns that music is written in: one character for each sixteenth.
//!
//! In a rhythm `X`, `x` and `o` are hard, plain and soft strokes. In a line a hexadecimal digit is a
//! degree of a scale, and each `-` holds it for a step. In both, `.` is a rest.

use std::f32::consts::TAU;

use fastrand::Rng;

use crate::synth::{Note, Play};

pub const STEPS_PER_BEAT: u64 = 4;
const STEPS_PER_BAR: u64 = 4 * STEPS_PER_BEAT;

/// One sixteenth.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// Counted from the start of the presentation's clock.
    pub index: u64,
    /// Its length.
    pub seconds: f32,
}

/// A note of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Written {
    pub degree: usize,
    pub seconds: f32,
}

impl Step {
    /// From 0 to 15.
    pub fn in_bar(self) -> u64 {
        self.index % STEPS_PER_BAR
    }

    /// Which bar of a cycle of `bars` it lies in.
    pub fn bar_of(self, bars: u64) -> u64 {
        self.index / STEPS_PER_BAR % bars
    }

    /// Whether a cycle of `bars` begins with it.
    pub fn opens(self, bars: u64) -> bool {
        self.index.is_multiple_of(bars * STEPS_PER_BAR)
    }

    /// The seconds that `bars` take.
    pub fn bars(self, bars: u64) -> f32 {
        (bars * STEPS_PER_BAR) as f32 * self.seconds
    }

    /// Takes the entries in turn, each for `bars`.
    pub fn in_turn<T: Copy>(self, bars: u64, entries: &[T]) -> T {
        entries[(self.bar_of(bars * entries.len() as u64) / bars) as usize]
    }

    /// Takes an entry by chance, and keeps to it for `bars`.
    pub fn pick<T: Copy>(self, bars: u64, entries: &[T]) -> T {
        let cycle = self.index / (bars * STEPS_PER_BAR);
        let seed = cycle << 16 | bars << 8 | entries.len() as u64;
        entries[Rng::with_seed(seed).usize(..entries.len())]
    }

    /// Chance for this step alone.
    pub fn rolls(self) -> Rng {
        Rng::with_seed(!self.index)
    }

    /// Rises from 0 to 1 and falls again over `bars`, like a hand on a knob.
    pub fn tide(self, bars: u64) -> f32 {
        let steps = bars * STEPS_PER_BAR;
        0.5 - 0.5 * (TAU * (self.index % steps) as f32 / steps as f32).cos()
    }

    /// The seconds by which it comes late, when every second step drags by `share` of itself.
    pub fn swing(self, share: f32) -> f32 {
        (self.index % 2) as f32 * share * self.seconds
    }

    /// The character of a pattern that falls on it.
    pub fn sign(self, pattern: &str) -> u8 {
        self.onwards(pattern)[0]
    }

    /// Plays the notes if a rhythm has a stroke here.
    pub fn strike(self, rhythm: &str, notes: &[Note], play: Play) {
        let force = match self.sign(rhythm) {
            b'X' => 1.0,
            b'x' => 0.7,
            b'o' => 0.35,
            _ => return,
        };
        notes.iter().for_each(|note| play(note.gain(force)));
    }

    /// The note of a line that begins here.
    pub fn read(self, line: &str) -> Option<Written> {
        let (sign, rest) = self.onwards(line).split_first()?;
        let degree = char::from(*sign).to_digit(16)? as usize;
        let held = rest.iter().take_while(|sign| **sign == b'-').count();
        Some(Written { degree, seconds: (1 + held) as f32 * self.seconds })
    }

    fn onwards(self, pattern: &str) -> &[u8] {
        &pattern.as_bytes()[(self.index % pattern.len() as u64) as usize..]
    }
}

/// The semitones of one octave, and the MIDI number of the first.
#[derive(Clone, Copy)]
pub struct Scale {
    pub root: i32,
    pub semitones: &'static [i32],
}

impl Scale {
    pub const fn minor(root: i32) -> Self {
        Self { root, semitones: &[0, 2, 3, 5, 7, 8, 10] }
    }

    pub const fn phrygian(root: i32) -> Self {
        Self { root, semitones: &[0, 1, 3, 5, 7, 8, 10] }
    }

    /// Five notes that suit every chord of the minor scale.
    pub const fn pentatonic(root: i32) -> Self {
        Self { root, semitones: &[0, 3, 5, 7, 10] }
    }

    /// Degrees go on into the octaves above.
    pub fn hertz(self, degree: usize) -> f32 {
        let (octave, degree) = (degree / self.semitones.len(), degree % self.semitones.len());
        let number = self.root + 12 * octave as i32 + self.semitones[degree];
        440.0 * ((number - 69) as f32 / 12.0).exp2()
    }

    /// The chord on a degree, as multiples of its pitch.
    pub fn triad(self, degree: usize) -> [f32; 3] {
        [0, 2, 4].map(|above| self.hertz(degree + above) / self.hertz(degree))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_repeats_and_holds_its_notes() {
        let read = |index| Step { index, seconds: 0.5 }.read("3--.a");
        let written = |degree, seconds| Some(Written { degree, seconds });
        let expected = [written(3, 1.5), None, None, None, written(10, 0.5), written(3, 1.5)];
        assert_eq!([0, 1, 2, 3, 4, 5].map(read), expected);
    }

    #[test]
    fn degrees_climb_through_the_octaves() {
        let scale = Scale::pentatonic(57);
        assert_eq!([0, 3, 5].map(|degree| scale.hertz(degree).round()), [220.0, 330.0, 440.0]);
    }
}
