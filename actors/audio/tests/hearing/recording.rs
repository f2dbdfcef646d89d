//! Samples, and what can be measured in them.

use std::f32::consts::TAU;
use std::ops::Range;

pub struct Recording {
    pub rate: u32,
    /// The presentation's clock at its start.
    pub from: f64,
    pub frames: Vec<[f32; 2]>,
}

impl Recording {
    pub fn keep(&self, name: &str) {
        crate::wav::keep(name, self.rate, &self.frames);
    }

    pub fn is_silent(&self) -> bool {
        self.peak() == 0.0
    }

    /// Not a number if any sample is none.
    pub fn peak(&self) -> f32 {
        let sizes = self.frames.as_flattened().iter().map(|sample| sample.abs());
        sizes.max_by(f32::total_cmp).unwrap_or(0.0)
    }

    pub fn level(&self) -> f32 {
        rms(self.mono())
    }

    /// The level on the right over that on the left.
    pub fn rightness(&self) -> f32 {
        let side = |side: usize| rms(self.frames.iter().map(|frame| frame[side]));
        side(1) / side(0)
    }

    /// In hertz: the root of the mean square of its frequencies.
    pub fn brightness(&self) -> f32 {
        rms(self.slopes()) / self.level() * self.rate as f32 / TAU
    }

    /// The sharpest corner in the wave, which is what a click is.
    pub fn sharpest_corner(&self) -> f32 {
        let corners = self.slopes().zip(self.slopes().skip(1)).map(|(one, next)| next - one);
        corners.map(f32::abs).fold(0.0, f32::max)
    }

    /// The seconds at which it breaks a silence of a tenth of a second or more.
    pub fn onsets(&self) -> Vec<f64> {
        let threshold = 0.2 * self.peak();
        let loud = self.timed().filter(|(_, sample)| sample.abs() > threshold);
        let mut last = f64::NEG_INFINITY;
        let times = loud.map(|(seconds, _)| seconds);
        times.filter(|now| now - std::mem::replace(&mut last, *now) > 0.1).collect()
    }

    /// The mean power in each of `parts` of a period, with all periods laid over one another.
    pub fn folded(&self, period: f64, parts: usize) -> Vec<f32> {
        let mut powers = vec![0.0; parts];
        for (seconds, sample) in self.timed() {
            powers[((seconds / period).fract() * parts as f64) as usize] += sample * sample;
        }
        powers.iter().map(|sum| sum * parts as f32 / self.frames.len() as f32).collect()
    }

    /// How strongly one frequency sounds.
    pub fn amplitude_at(&self, hertz: f64) -> f32 {
        let turned = self.timed().map(|(seconds, sample)| {
            glam::Vec2::from_angle(TAU * (seconds * hertz).fract() as f32) * sample
        });
        turned.sum::<glam::Vec2>().length() / self.frames.len() as f32
    }

    /// The hertz that sound most strongly, to the nearest few.
    pub fn strongest(&self, hertz: Range<u16>) -> u16 {
        let amplitudes = hertz.step_by(3).map(|it| (self.amplitude_at(it.into()), it));
        amplitudes.max_by(|one, other| one.0.total_cmp(&other.0)).map_or(0, |(_, hertz)| hertz)
    }

    fn mono(&self) -> impl Iterator<Item = f32> {
        self.frames.iter().map(|[left, right]| left.midpoint(*right))
    }

    fn timed(&self) -> impl Iterator<Item = (f64, f32)> {
        (0..).map(|frame| self.from + f64::from(frame) / f64::from(self.rate)).zip(self.mono())
    }

    fn slopes(&self) -> impl Iterator<Item = f32> {
        self.mono().zip(self.mono().skip(1)).map(|(one, next)| next - one)
    }
}

fn rms(samples: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) =
        samples.fold((0.0, 0.0), |(sum, count), it| (sum + f64::from(it * it), count + 1.0));
    (sum / count).sqrt() as f32
}
