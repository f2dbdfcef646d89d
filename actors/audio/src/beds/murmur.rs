//! People talking: a few wordless speakers, and behind them the hum of all the rest.

use fastrand::Rng;
use glam::FloatExt;

use super::Bed;
use super::texture::{Drift, Texture};
use crate::soundscape::{Crowd, Soundscape};
use crate::synth::{Block, Eased, Filter, Note, Oscillator, Rate, Stereo, Tuning, Wave};

/// Each speaker's pitch in hertz, their side, and the size of crowd from which they are heard.
const SPEAKERS: [(f32, f32, f32); 4] =
    [(112.0, -0.2, 0.6), (205.0, 0.25, 1.2), (180.0, -0.45, 3.0), (128.0, 0.45, 6.0)];
/// The first two formants of a, e, i, o, u and the unstressed e, in hertz.
const VOWELS: [[f32; 2]; 6] = [
    [730.0, 1250.0],
    [450.0, 1900.0],
    [320.0, 2100.0],
    [480.0, 900.0],
    [350.0, 800.0],
    [520.0, 1450.0],
];
const RESONANCES: [f32; 2] = [3.5, 9.0];
/// The crowd whose hum is half as loud as any can be.
const THRONG: f32 = 15.0;

pub struct Murmur {
    speakers: [Speaker; SPEAKERS.len()],
    hum: Texture,
    swell: Drift,
}

impl Murmur {
    pub fn new(rate: Rate) -> Self {
        let rolls = &mut Rng::with_seed(3);
        Self {
            speakers: SPEAKERS.map(|(pitch, ..)| Speaker::new(rate, pitch, rolls.fork())),
            hum: Texture::new(rate, rolls),
            swell: Drift::new(rate, 0.3, rolls),
        }
    }
}

impl Bed for Murmur {
    fn render(&mut self, soundscape: &Soundscape, bus: &mut Option<Stereo>) {
        let Crowd { voices, pan } = soundscape.crowd;
        let size = voices / (voices + THRONG);
        let level = 0.04 * size.sqrt() * (1.0 - soundscape.din());
        for (speaker, (_, side, from)) in self.speakers.iter_mut().zip(SPEAKERS) {
            let level = level * (voices / from - 1.0).clamp(0.0, 1.0);
            speaker.render(level, 0.5 * pan + side, bus);
        }
        let swell = self.swell.next();
        let hum = Note::noise(Tuning::below(720.0 + 200.0 * swell).ringing(1.5));
        self.hum.render(hum.gain(0.13 * size * (1.0 + 0.4 * swell)), 0.5 * pan, bus);
    }
}

#[derive(Clone, Copy)]
struct Syllable {
    hertz: f32,
    formants: [f32; 2],
    stress: f32,
    /// Seconds to go. The last of them are the consonant or the breath before the next.
    left: f32,
    gap: f32,
}

struct Speaker {
    rate: Rate,
    rolls: Rng,
    pitch: f32,
    syllable: Syllable,
    /// Syllables to the end of the phrase.
    to_say: u8,
    throat: Oscillator,
    hertz: Eased,
    formants: [(Eased, Filter); 2],
    gains: [Eased; 2],
}

impl Speaker {
    fn new(rate: Rate, pitch: f32, rolls: Rng) -> Self {
        let at = |value| {
            let mut eased = Eased::new(rate, 0.05);
            eased.jump_to(value);
            eased
        };
        Self {
            rate,
            rolls,
            pitch,
            syllable: Syllable {
                hertz: pitch,
                formants: VOWELS[0],
                stress: 0.0,
                left: 0.0,
                gap: 0.0,
            },
            to_say: 0,
            throat: Oscillator::new(0),
            hertz: at(pitch),
            formants: VOWELS[0].map(|hertz| (at(hertz), Filter::default())),
            gains: [Eased::new(rate, 0.022); 2],
        }
    }

    fn render(&mut self, level: f32, pan: f32, bus: &mut Option<Stereo>) {
        self.syllable.left -= self.rate.block_seconds();
        if self.syllable.left <= 0.0 {
            self.syllable = self.next_syllable();
        }
        let Syllable { hertz, formants, stress, left, gap } = self.syllable;
        let level = if left > gap { level * stress } else { 0.0 };
        let gains = [(0, 1.0 - pan), (1, 1.0 + pan)];
        let gains = gains.map(|(side, lean)| self.gains[side].towards(level * lean));
        if gains.iter().all(|gain| gain.is_silent()) {
            return;
        }
        // No throat holds a pitch: it sinks through the syllable, and trembles.
        let hertz = hertz * (0.94 + 0.6 * (left - gap).max(0.0));
        let hertz = self.hertz.towards(hertz).to * (0.97 + 0.06 * self.rolls.f32());
        let mut block = Block::default();
        self.throat.render(self.rate, Wave::Saw, hertz, &mut block);
        for (((formant, filter), goal), resonance) in
            self.formants.iter_mut().zip(formants).zip(RESONANCES)
        {
            let tuning = Tuning::below(formant.towards(goal).to).ringing(resonance);
            filter.process(self.rate, tuning, &mut block);
        }
        bus.get_or_insert_default().add_mono(&block, gains);
    }

    fn next_syllable(&mut self) -> Syllable {
        self.to_say = self.to_say.checked_sub(1).unwrap_or_else(|| self.rolls.u8(3..12));
        let [stress, length, gap] = [(); 3].map(|()| self.rolls.f32());
        let gap = if self.to_say == 0 { 0.4.lerp(1.6, gap) } else { 0.02.lerp(0.08, gap) };
        // A phrase falls towards its end, and what is stressed is higher.
        let melody = 0.88 + 0.015 * f32::from(self.to_say) + 0.22 * stress * stress;
        Syllable {
            hertz: self.pitch * melody,
            formants: VOWELS[self.rolls.usize(..VOWELS.len())],
            stress: 0.35.lerp(1.0, stress),
            left: gap + 0.06.lerp(0.19, length),
            gap,
        }
    }
}
