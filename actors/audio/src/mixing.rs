//! The mixing side: from a soundscape and its shots to samples. It runs in the device's callback,
//! so once it is made it never allocates, frees, locks or waits.

mod band;
mod limiter;
mod reverb;
mod voices;

use band::Bands;
use limiter::Limiter;
use reverb::Reverb;
use voices::Voices;

use crate::beds::{self, Bed};
use crate::soundscape::{Bus, Shot, Soundscape};
use crate::synth::{Block, Eased, Ramp, Rate, Stereo};

const MOST_SHOTS_ON_A_BUS: usize = 64;
const MUTING_SECONDS: f32 = 0.015;
/// The mixer's clock takes about this long to make up a small error, so that the jitter of
/// callbacks never reaches the beat. A large one, it jumps.
const CATCH_UP_SECONDS: f64 = 1.5;
const LARGE_ERROR_SECONDS: f64 = 0.2;

/// A bus, with all that plays into it.
struct Strip {
    bus: Bus,
    beds: Vec<Box<dyn Bed>>,
    /// Each with the gains of its two sides.
    shots: Voices<[f32; 2]>,
}

impl Strip {
    /// How much of it goes into the reverb.
    fn send(&self) -> f32 {
        match self.bus {
            Bus::Floors => 0.16,
            Bus::Ambience => 0.0,
            Bus::Effects => 0.04,
            Bus::Voices => 0.7,
        }
    }
}

pub struct Mixer {
    pub soundscape: Soundscape,
    rate: Rate,
    /// The presentation's clock at the start of the next block.
    seconds: f64,
    strips: [Strip; Bus::ALL.len()],
    bands: Bands,
    reverb: Reverb,
    limiter: Limiter,
    volume: Eased,
}

impl Mixer {
    pub fn new(rate: Rate) -> Self {
        let strip = |bus| Strip {
            bus,
            beds: beds::on(bus, rate),
            shots: Voices::new(rate, MOST_SHOTS_ON_A_BUS),
        };
        Self {
            soundscape: Soundscape::default(),
            rate,
            seconds: f64::NEG_INFINITY,
            strips: Bus::ALL.map(strip),
            bands: Bands::new(rate),
            reverb: Reverb::new(rate),
            limiter: Limiter::new(rate),
            volume: Eased::new(rate, MUTING_SECONDS),
        }
    }

    pub fn fire(&mut self, shot: Shot) {
        self.strips[shot.bus as usize].shots.start(shot.note, Stereo::sides(shot.pan));
    }

    /// The next block, which will be heard from `due` on, by the presentation's clock.
    pub fn render(&mut self, due: f64) -> Stereo {
        let length = f64::from(self.rate.block_seconds());
        // The limiter holds each block back until it has seen the next.
        let error = due + length - self.seconds;
        self.seconds = if error.abs() < LARGE_ERROR_SECONDS {
            self.seconds + error * length / CATCH_UP_SECONDS
        } else {
            due + length
        };
        let volume = self.volume.towards(f32::from(!self.soundscape.muted));
        let mut out = Stereo::default();
        if volume.is_silent() {
            self.strips.iter_mut().for_each(|strip| strip.shots.clear());
        } else {
            out.add(&self.mix(self.seconds + length / 2.0), volume);
        }
        self.seconds += length;
        self.limiter.process(&out)
    }

    fn mix(&mut self, seconds: f64) -> Stereo {
        let (mut mix, mut sent) = (Stereo::default(), Block::default());
        for strip in &mut self.strips {
            // Made by the first thing that sounds, so that a silent bus costs nothing.
            let mut sum = None;
            if strip.bus == Bus::Floors {
                self.bands.render(&self.soundscape.floors, seconds, &mut sum);
            }
            strip.beds.iter_mut().for_each(|bed| bed.render(&self.soundscape, &mut sum));
            strip.shots.render(|block, gain, sides| {
                sum.get_or_insert_default().add_mono(block, sides.map(|side| gain.times(side)));
            });
            let Some(sum) = &sum else { continue };
            mix.add(sum, Ramp::steady(1.0));
            if strip.send() > 0.0 {
                sum.0.iter().for_each(|side| sent.add(side, Ramp::steady(strip.send() / 2.0)));
                self.reverb.wake();
            }
        }
        self.reverb.render(&mut sent, &mut mix);
        mix
    }
}
