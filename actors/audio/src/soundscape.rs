//! All that crosses from the listening side to the mixing side. It is `Copy`, so that the device's
//! callback has nothing to free.

use std::any::TypeId;

use content::{Floor, Id, MusicStyle};

use crate::synth::Note;

/// In m/s.
pub const SPEED_OF_SOUND: f32 = 343.0;
/// Of those that play, the loudest are heard.
pub const MOST_FLOORS: usize = 4;
/// Of all the layers of lasting sounds, the nearest are heard.
pub const MOST_DRONES: usize = 16;
/// The gains at which a floor begins to drown faint sounds, and has drowned them.
const DIN_FROM: f32 = 0.25;
const FULL_DIN: f32 = 0.55;

/// What sounds steadily. Any of it may jump, since the mixer eases towards it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Soundscape {
    pub muted: bool,
    pub floors: [Option<Music>; MOST_FLOORS],
    pub air: Air,
    pub crowd: Crowd,
    /// Those that there are come first.
    pub drones: [Option<Drone>; MOST_DRONES],
}

impl Soundscape {
    /// How far the music drowns what is faint, from 0 to 1. What is drowned need not be made.
    pub fn din(&self) -> f32 {
        let loudest =
            self.floors.iter().flatten().map(|music| music.placement.gain).fold(0.0, f32::max);
        ((loudest - DIN_FROM) / (FULL_DIN - DIN_FROM)).clamp(0.0, 1.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Music {
    pub floor: Id<Floor>,
    pub style: MusicStyle,
    pub beats_per_second: f64,
    pub placement: Placement,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Air {
    /// In m/s.
    pub wind: f32,
    /// The side that the wind comes from, as [`Placement::pan`].
    pub windward: f32,
    /// From 0 to 1.
    pub rain: f32,
    pub shelter: Shelter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shelter {
    #[default]
    Open,
    Umbrella,
    Roof,
    Tent,
    Indoors,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Crowd {
    /// People within earshot, each counting for less the further off they are.
    pub voices: f32,
    /// The side that most of them are on, as [`Placement::pan`].
    pub pan: f32,
}

/// What the way to the ears does to a sound.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub gain: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// In hertz; what lies above is lost.
    pub cutoff: f32,
}

/// A note that is held. Its envelope and its glides do not count.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    pub note: Note,
    /// The share by which its gain drifts, and about how often that changes its mind.
    pub waver: f32,
    pub waver_seconds: f32,
}

impl Layer {
    pub fn of(note: Note) -> Self {
        Self { note, waver: 0.0, waver_seconds: 1.0 }
    }

    pub fn wavering(self, waver: f32, waver_seconds: f32) -> Self {
        Self { waver, waver_seconds, ..self }
    }
}

/// One layer of a lasting sound, as it reaches the ears.
#[derive(Clone, Copy, Debug)]
pub struct Drone {
    /// The number of its source, its own number, and the kind of sound.
    pub key: (u32, u8, TypeId),
    pub layer: Layer,
    /// The gains of the two sides.
    pub sides: [f32; 2],
}

/// One note of a one-off sound.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub bus: Bus,
    pub note: Note,
    pub pan: f32,
}

/// Sounds of a kind are summed, and then share a fader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bus {
    Floors,
    Ambience,
    Effects,
    Voices,
}

impl Bus {
    pub const ALL: [Self; 4] = [Self::Floors, Self::Ambience, Self::Effects, Self::Voices];
}
