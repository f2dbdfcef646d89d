//! A bounded set of voices, in which the quietest gives way.

use crate::synth::{Block, INAUDIBLE, Note, Ramp, Rate, Voice};

/// Room beyond the cap, for voices that were cut and are still fading.
const SPARE: usize = 4;

/// Each voice carries a `T` that says where it goes.
pub struct Voices<T> {
    rate: Rate,
    most: usize,
    sounding: Vec<(Voice, T)>,
    started: u64,
    scratch: Block,
}

impl<T: Copy> Voices<T> {
    pub fn new(rate: Rate, most: usize) -> Self {
        let sounding = Vec::with_capacity(most + SPARE);
        Self { rate, most, sounding, started: 0, scratch: Block::default() }
    }

    pub fn start(&mut self, note: Note, route: T) {
        if note.level >= INAUDIBLE && self.make_room(note.level) {
            self.started += 1;
            self.sounding.push((Voice::new(self.rate, note, self.started), route));
        }
    }

    pub fn clear(&mut self) {
        self.sounding.clear();
    }

    /// Hands each voice's next block to `mix`, with its gain.
    pub fn render(&mut self, mut mix: impl FnMut(&Block, Ramp, T)) {
        self.sounding.retain_mut(|(voice, route)| {
            if let Some(gain) = voice.render(self.rate, &mut self.scratch) {
                mix(&self.scratch, gain, *route);
            }
            !voice.is_over()
        });
    }

    fn make_room(&mut self, level: f32) -> bool {
        if self.sounding.len() < self.most {
            return true;
        }
        if self.sounding.len() == self.most + SPARE {
            return false;
        }
        let voices = self.sounding.iter_mut().map(|(voice, _)| voice);
        let quieter = voices.filter(|voice| !voice.is_cut() && voice.loudness() < level);
        let quietest = quieter.min_by(|one, other| one.loudness().total_cmp(&other.loudness()));
        quietest.map(|voice| voice.cut(self.rate)).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_notes_never_grows_the_set_and_a_loud_one_still_gets_in() {
        let mut voices = Voices::new(Rate(48_000.0), 8);
        let room = voices.sounding.capacity();
        let drone = Note::sine(440.0).decay(10.0);
        (0..100).for_each(|_| voices.start(drone.gain(0.1), "faint"));
        voices.start(drone, "loud");
        (0..50).for_each(|_| voices.render(|_, _, _| ()));

        let mut heard = Vec::new();
        voices.render(|_, _, name| heard.push(name));
        assert_eq!((heard.len(), heard.last()), (8, Some(&"loud")));
        assert_eq!(voices.sounding.capacity(), room);
    }
}
