//! Where sounds are made: it gives each its place, and gathers them for the mixer.

use std::any::TypeId;

use fastrand::Rng;
use glam::Vec3;
use space::Space;

use super::ears::Ears;
use crate::lasting::{Chance, Lasting};
use crate::sounds::Sound;
use crate::soundscape::{Bus, Drone, Layer, Placement, Shot};
use crate::synth::{INAUDIBLE, Note, Stereo};

/// The gain at which the sound of a thing has faded out, in stillness and under the loudest music.
const FAINTEST: (f32, f32) = (0.03, 0.25);
/// The level below which a layer is not worth a voice.
const FAINTEST_LAYER: f32 = 0.002;

pub struct Earshot<'a> {
    pub ears: &'a Ears,
    pub space: &'a Space,
    pub rolls: &'a mut Rng,
    /// Since the last hearing.
    pub seconds: f32,
    /// See [`crate::soundscape::Soundscape::din`].
    pub din: f32,
    pub shots: &'a mut Vec<Shot>,
    /// Each with the gain of its place.
    pub drones: &'a mut Vec<(f32, Drone)>,
}

impl Earshot<'_> {
    /// `hidden` is how far walls stand in its way, from 0 to 1.
    pub fn sound<S: Sound>(&mut self, sound: &S, at: Vec3, hidden: f32) {
        let placement = self.ears.place(at, S::REACH, hidden);
        sound.notes(self.rolls, &mut |note| self.shots.extend(shot(S::BUS, note, placement)));
    }

    /// The sound of a thing, so many seconds from now, unless it is too faint.
    pub fn sound_after<S: Sound>(&mut self, delay: f32, sound: &S, at: Vec3) {
        let Some(placement) = self.place(at, S::REACH) else { return };
        let play = &mut |note: Note| self.shots.extend(shot(S::BUS, note.after(delay), placement));
        sound.notes(self.rolls, play);
    }

    /// It goes on until the next hearing. The number tells it from others of its kind.
    pub fn hold<L: Lasting>(&mut self, number: u32, sound: &L, at: Vec3) {
        let Some(placement) = self.place(at, L::REACH) else { return };
        let sides = Stereo::sides(placement.pan);
        for (index, layer) in (0..).zip(sound.layers()) {
            let layer = Layer { note: heard(layer.note, placement), ..layer };
            if layer.note.level >= FAINTEST_LAYER {
                let key = (number, index, TypeId::of::<L>());
                self.drones.push((placement.gain, Drone { key, layer, sides }));
            }
        }
        let chance = &mut Chance { rolls: self.rolls, seconds: self.seconds };
        sound.accents(chance, &mut |note| self.shots.extend(shot(Bus::Effects, note, placement)));
    }

    fn place(&self, at: Vec3, reach: f32) -> Option<Placement> {
        /// Metres towards the ears, since a blow on a wall lies in that wall.
        const CLEAR: f32 = 0.2;
        let faintest = FAINTEST.0.max(FAINTEST.1 * self.din);
        let mut placement =
            Some(self.ears.place(at, reach, 0.0)).filter(|it| it.gain > faintest)?;
        if self.space.solids.wall_between(self.ears.at, at.move_towards(self.ears.at, CLEAR)) {
            placement = self.ears.place(at, reach, 1.0);
        }
        placement.gain *= (placement.gain / faintest - 1.0).min(1.0);
        Some(placement).filter(|it| it.gain > 0.0)
    }
}

fn heard(note: Note, placement: Placement) -> Note {
    note.gain(placement.gain * note.share_below(placement.cutoff))
}

fn shot(bus: Bus, note: Note, placement: Placement) -> Option<Shot> {
    let note = heard(note, placement);
    (note.level >= INAUDIBLE).then_some(Shot { bus, note, pan: placement.pan })
}
