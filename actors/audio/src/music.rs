//! The floors' music. Each style is a file with one function, from a step to the notes that begin
//! on it. It keeps no state, so a floor can be joined anywhere and is always in its place.

mod hand_drums;
mod kit;
mod notation;
mod psytrance;
mod rock;
mod techno;

use content::MusicStyle;
pub use notation::{STEPS_PER_BEAT, Step};

use crate::synth::Play;

pub fn play(style: MusicStyle, step: Step, play: Play) {
    match style {
        MusicStyle::Rock => rock::play(step, play),
        MusicStyle::Psytrance => psytrance::play(step, play),
        MusicStyle::HandDrums => hand_drums::play(step, play),
        MusicStyle::Techno => techno::play(step, play),
    }
}
