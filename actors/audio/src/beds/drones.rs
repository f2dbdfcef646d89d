//! The held notes of all lasting sounds, each of which keeps its voice from hearing to hearing.

use fastrand::Rng;

use super::Bed;
use super::texture::Drift;
use crate::soundscape::{Drone, MOST_DRONES, Soundscape};
use crate::synth::{Block, Eased, Filter, Oscillator, Rate, Stereo, Tuning};

/// A little more than lies between two ticks, so that their steps are not heard.
const EASING_SECONDS: f32 = 0.04;
/// With room for those that are fading out.
const MOST_VOICES: usize = MOST_DRONES + 8;
/// A voice that nothing asks for is dropped once it is this faint.
const GONE: f32 = 0.0005;

struct Held {
    drone: Drone,
    oscillator: Oscillator,
    filter: Filter,
    pitch: Eased,
    tuning: Eased,
    sides: [Eased; 2],
    drift: Drift,
    /// What the drift last made of its gain.
    swell: f32,
}

pub struct Drones {
    rate: Rate,
    rolls: Rng,
    voices: Vec<Held>,
}

impl Drones {
    pub fn new(rate: Rate) -> Self {
        Self { rate, rolls: Rng::with_seed(4), voices: Vec::with_capacity(MOST_VOICES) }
    }
}

impl Bed for Drones {
    fn render(&mut self, soundscape: &Soundscape, bus: &mut Option<Stereo>) {
        self.voices.iter_mut().for_each(|voice| voice.drone.layer.note.level = 0.0);
        for drone in soundscape.drones.iter().map_while(Option::as_ref) {
            if let Some(voice) = self.voices.iter_mut().find(|it| it.can_become(drone)) {
                voice.drone = *drone;
            } else if self.voices.len() < MOST_VOICES {
                self.voices.push(Held::new(self.rate, *drone, &mut self.rolls));
            }
        }
        self.voices.retain_mut(|voice| {
            voice.render(self.rate, bus.get_or_insert_default());
            voice.drone.layer.note.level > 0.0 || voice.sides.iter().any(|it| it.value() > GONE)
        });
    }
}

impl Held {
    fn new(rate: Rate, drone: Drone, rolls: &mut Rng) -> Self {
        let note = drone.layer.note;
        let from = |value| {
            let mut eased = Eased::new(rate, EASING_SECONDS);
            eased.jump_to(value);
            eased
        };
        Self {
            drone,
            oscillator: Oscillator::new(rolls.u64(..)),
            filter: Filter::default(),
            pitch: from(note.hertz),
            tuning: from(note.filter.map_or(0.0, |it| it.hertz)),
            sides: [from(0.0); 2],
            drift: Drift::new(rate, drone.layer.waver_seconds, rolls),
            swell: 1.0,
        }
    }

    /// A resonance cannot be eased, so one that changes is a new voice, and the old one fades.
    fn can_become(&self, next: &Drone) -> bool {
        let resonance = |it: &Drone| it.layer.note.filter.map(|filter| filter.resonance);
        self.drone.key == next.key && resonance(&self.drone) == resonance(next)
    }

    fn render(&mut self, rate: Rate, bus: &mut Stereo) {
        let Drone { layer, sides, .. } = self.drone;
        let (note, mut block) = (layer.note, Block::default());
        self.oscillator.render(rate, note.wave, self.pitch.towards(note.hertz).to, &mut block);
        if let Some(tuning) = note.filter {
            let hertz = self.tuning.towards(tuning.hertz).to;
            self.filter.process(rate, Tuning { hertz, ..tuning }, &mut block);
        }
        let swell = 1.0 + layer.waver * self.drift.next();
        let before = std::mem::replace(&mut self.swell, swell);
        let gains = [0, 1].map(|side| {
            let mut gain = self.sides[side].towards(note.level * sides[side]);
            (gain.from, gain.to) = (gain.from * before, gain.to * swell);
            gain
        });
        bus.add_mono(&block, gains);
    }
}
