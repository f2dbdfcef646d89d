//! The description of one note: a wave, a filter and an envelope. A drum, a chord and a footstep
//! are each a note or a few.

use super::{Pass, Tuning, Wave};

/// A note is over once it is this quiet.
pub const INAUDIBLE: f32 = 0.001;

/// Where a sound or a piece of music puts its notes.
pub type Play<'a> = &'a mut dyn FnMut(Note);

/// Times are in seconds, and those of a fall are its time constants.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub wave: Wave,
    pub hertz: f32,
    pub bend: Glide,
    /// About the share by which its pitch trembles.
    pub tremor: f32,
    pub filter: Option<Tuning>,
    pub sweep: Glide,
    pub level: f32,
    pub delay: f32,
    pub attack: f32,
    pub decay: f32,
    /// When it is let go, after which it falls by `release` in place of `decay`.
    pub length: f32,
    pub release: f32,
    /// How much of it a floor sends into its echo.
    pub echo: f32,
}

/// A frequency starts at a multiple of itself, and settles.
#[derive(Clone, Copy, Debug)]
pub struct Glide {
    pub from: f32,
    pub seconds: f32,
}

impl Glide {
    const NONE: Self = Self { from: 1.0, seconds: 1.0 };
}

impl Note {
    pub const fn new(wave: Wave, hertz: f32) -> Self {
        Self {
            wave,
            hertz,
            bend: Glide::NONE,
            tremor: 0.0,
            filter: None,
            sweep: Glide::NONE,
            level: 1.0,
            delay: 0.0,
            attack: 0.001,
            decay: 0.1,
            length: f32::INFINITY,
            release: 0.008,
            echo: 0.0,
        }
    }

    pub const fn sine(hertz: f32) -> Self {
        Self::new(Wave::Sine, hertz)
    }

    pub const fn noise(filter: Tuning) -> Self {
        Self::new(Wave::Noise, filter.hertz).through(filter)
    }

    pub const fn crackle(clicks_per_second: f32, filter: Tuning) -> Self {
        Self::new(Wave::Crackle, clicks_per_second).through(filter)
    }

    pub const fn through(self, filter: Tuning) -> Self {
        Self { filter: Some(filter), ..self }
    }

    /// The pitch starts at `from` times itself.
    pub const fn bent(self, from: f32, seconds: f32) -> Self {
        Self { bend: Glide { from, seconds }, ..self }
    }

    pub const fn trembling(self, tremor: f32) -> Self {
        Self { tremor, ..self }
    }

    /// The filter starts at `from` times its frequency.
    pub const fn swept(self, from: f32, seconds: f32) -> Self {
        Self { sweep: Glide { from, seconds }, ..self }
    }

    pub const fn gain(self, gain: f32) -> Self {
        Self { level: self.level * gain, ..self }
    }

    pub const fn after(self, seconds: f32) -> Self {
        Self { delay: self.delay + seconds, ..self }
    }

    pub const fn attack(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub const fn decay(self, decay: f32) -> Self {
        Self { decay, ..self }
    }

    pub const fn length(self, length: f32) -> Self {
        Self { length, ..self }
    }

    pub const fn release(self, release: f32) -> Self {
        Self { release, ..self }
    }

    pub const fn echo(self, echo: f32) -> Self {
        Self { echo, ..self }
    }

    /// The same note with its pitch and its filter moved by a factor.
    pub fn transposed(self, factor: f32) -> Self {
        let filter = self.filter.map(|filter| Tuning { hertz: filter.hertz * factor, ..filter });
        Self { hertz: self.hertz * factor, filter, ..self }
    }

    /// About how much of it is left when all above `cutoff` is lost.
    pub fn share_below(&self, cutoff: f32) -> f32 {
        let body = match (self.wave, self.filter) {
            (_, Some(Tuning { pass: Pass::Band, hertz, .. })) => hertz,
            (Wave::Noise | Wave::Crackle, Some(low_pass)) => low_pass.hertz / 2.0,
            _ => self.hertz,
        };
        1.0 / (1.0 + (body / cutoff).powi(2))
    }
}
