//! Plays each floor's music in time with the presentation's clock, from where its stage is.

use super::voices::Voices;
use crate::music::{self, STEPS_PER_BEAT, Step};
use crate::soundscape::{MOST_FLOORS, Music, SPEED_OF_SOUND};
use crate::synth::{Block, Delay, Eased, Filter, Note, Rate, Stereo, Tuning};

const MOST_NOTES: usize = 16;
const GAIN_SECONDS: f32 = 0.1;
const DULLING_SECONDS: f32 = 0.15;
/// A dotted eighth, and room for one at the slowest tempo.
const ECHO_BEATS: f32 = 0.75;
const LONGEST_ECHO_SECONDS: f32 = 1.2;
const ECHO_FEEDBACK: f32 = 0.42;
/// A note that reaches the ears below this level is not played at all.
const FAINTEST: f32 = 0.002;

/// Twice as many as are heard, since those that drop out take a moment to fade.
pub struct Bands([Band; 2 * MOST_FLOORS]);

impl Bands {
    pub fn new(rate: Rate) -> Self {
        Self(std::array::from_fn(|_| Band::new(rate)))
    }

    pub fn render(&mut self, floors: &[Option<Music>], seconds: f64, bus: &mut Option<Stereo>) {
        let floors = floors.iter().flatten();
        for music in floors.clone() {
            if !self.0.iter().any(|band| band.plays(music))
                && let Some(idle) = self.0.iter_mut().find(|band| band.music.is_none())
            {
                idle.take_up(*music);
            }
        }
        for band in self.0.iter_mut().filter(|band| band.music.is_some()) {
            let heard = floors.clone().find(|music| band.plays(music));
            band.render(heard, seconds, bus.get_or_insert_default());
        }
    }
}

struct Band {
    rate: Rate,
    /// As it was last heard.
    music: Option<Music>,
    step: Option<u64>,
    /// Each with its share of echo.
    voices: Voices<f32>,
    echo: Delay,
    dulling: Filter,
    /// The wavelength of the cutoff, which eases more evenly than its frequency does.
    wavelength: Eased,
    gains: [Eased; 2],
}

impl Band {
    fn new(rate: Rate) -> Self {
        Self {
            rate,
            music: None,
            step: None,
            voices: Voices::new(rate, MOST_NOTES),
            echo: Delay::new(rate, LONGEST_ECHO_SECONDS),
            dulling: Filter::default(),
            wavelength: Eased::new(rate, DULLING_SECONDS),
            gains: [Eased::new(rate, GAIN_SECONDS); 2],
        }
    }

    fn plays(&self, music: &Music) -> bool {
        self.music.is_some_and(|own| own.floor == music.floor)
    }

    fn take_up(&mut self, music: Music) {
        (self.music, self.step) = (Some(music), None);
        self.voices.clear();
        self.echo.restart(self.rate, ECHO_BEATS / music.beats_per_second as f32);
        self.wavelength.jump_to(SPEED_OF_SOUND / music.placement.cutoff);
    }

    /// Fades out and falls idle when it is no longer `heard`.
    fn render(&mut self, heard: Option<&Music>, seconds: f64, bus: &mut Stereo) {
        let Some(music) = heard.copied().or(self.music) else { return };
        self.keep_time(&music, seconds);

        let (mut sound, mut echoes) = (Block::default(), Block::default());
        self.voices.render(|block, gain, echo| {
            sound.add(block, gain);
            if echo > 0.0 {
                echoes.add(block, gain.times(echo));
            }
        });
        self.echo.process(&mut echoes, |fresh, old| (old, fresh + old * ECHO_FEEDBACK));
        sound.0.iter_mut().zip(echoes.0).for_each(|(quad, echo)| *quad += echo);

        let wavelength = self.wavelength.towards(SPEED_OF_SOUND / music.placement.cutoff).to;
        self.dulling.process(self.rate, Tuning::below(SPEED_OF_SOUND / wavelength), &mut sound);
        let gain = heard.map_or(0.0, |music| music.placement.gain);
        let sides = Stereo::sides(music.placement.pan);
        let gains = [0, 1].map(|side| self.gains[side].towards(gain * sides[side]));
        bus.add_mono(&sound, gains);
        let faded = heard.is_none() && gains.iter().all(|gain| gain.is_silent());
        self.music = (!faded).then_some(music);
    }

    /// Strikes the notes of a step as the clock enters it. After a jump it waits for the next.
    fn keep_time(&mut self, music: &Music, seconds: f64) {
        let steps_per_second = music.beats_per_second * STEPS_PER_BEAT as f64;
        let index = (seconds * steps_per_second) as u64;
        if self.step.replace(index).is_none_or(|last| index.wrapping_sub(last) != 1) {
            return;
        }
        let step = Step { index, seconds: steps_per_second.recip() as f32 };
        let placement = music.placement;
        music::play(music.style, step, &mut |note: Note| {
            if note.level * placement.gain * note.share_below(placement.cutoff) > FAINTEST {
                self.voices.start(note, note.echo);
            }
        });
    }
}
