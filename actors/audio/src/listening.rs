//! The listening side: from a snapshot and a pair of ears to a soundscape and one-off shots.

mod animals;
mod crowd;
mod ears;
mod feats;
mod floors;
mod footsteps;
mod weather;

use animals::Cries;
use ears::Ears;
use fastrand::Rng;
use floors::Floors;
use footsteps::Footsteps;
use glam::Vec3;
use model::{Snapshot, SoundCue, Tick};
use weather::Storm;

use crate::sounds::Sound;
use crate::soundscape::{Shot, Soundscape};
use crate::synth::INAUDIBLE;

/// More ticks than fast-forward puts between two hearings: a skip, or a save that was loaded.
const LEAP_TICKS: u32 = 300;

pub struct Listening {
    tick: Option<Tick>,
    rolls: Rng,
    shots: Vec<Shot>,
    floors: Floors,
    footsteps: Footsteps,
    cries: Cries,
    storm: Storm,
}

impl Listening {
    pub fn new() -> Self {
        Self {
            tick: None,
            rolls: Rng::with_seed(0),
            shots: Vec::new(),
            floors: Floors::default(),
            footsteps: Footsteps::default(),
            cries: Cries::default(),
            storm: Storm::default(),
        }
    }

    /// What sounds at `seconds` on the presentation's clock, and what has begun since last time.
    pub fn listen(
        &mut self,
        snapshot: &Snapshot,
        cue: SoundCue,
        seconds: f64,
    ) -> (Soundscape, &[Shot]) {
        runtime::zone!("listen");
        let tick = snapshot.clock.tick;
        let follows = |last: Tick| (last..=last.plus(LEAP_TICKS)).contains(&tick);
        if !self.tick.replace(tick).is_some_and(follows) || cue.muted {
            self.footsteps = Footsteps::default();
            self.cries = Cries::default();
            self.storm = Storm::default();
        }
        self.shots.clear();
        if cue.muted {
            return (Soundscape { muted: true, ..Soundscape::default() }, &self.shots);
        }

        let ears = Ears::new(cue.listener, &snapshot.world.space);
        let mut earshot = Earshot { ears: &ears, rolls: &mut self.rolls, shots: &mut self.shots };
        self.footsteps.listen(&snapshot.world, seconds, &mut earshot);
        self.cries.listen(snapshot, seconds, &mut earshot);
        self.storm.listen(snapshot, seconds, &mut earshot);
        let soundscape = Soundscape {
            muted: false,
            floors: self.floors.listen(snapshot, &ears),
            air: weather::air(&snapshot.weather, &ears),
            crowd: crowd::listen(&snapshot.world, &ears),
        };
        (soundscape, &self.shots)
    }
}

/// Where one-off sounds are made.
struct Earshot<'a> {
    ears: &'a Ears,
    rolls: &'a mut Rng,
    shots: &'a mut Vec<Shot>,
}

impl Earshot<'_> {
    /// `hidden` is how far walls stand in its way, from 0 to 1.
    fn sound<S: Sound>(&mut self, sound: &S, at: Vec3, hidden: f32) {
        let placement = self.ears.place(at, S::REACH, hidden);
        sound.notes(self.rolls, &mut |note| {
            let note = note.gain(placement.gain * note.share_below(placement.cutoff));
            if note.level >= INAUDIBLE {
                self.shots.push(Shot { bus: S::BUS, note, pan: placement.pan });
            }
        });
    }
}
