//! Sounds that last while something goes on at a place. Each is a file with one [`Lasting`].

mod canvas;
mod engine;
mod flames;
mod leaves;
mod motor;
mod rolling;
mod scraping;
mod siren;
mod stream;
mod town;

pub use canvas::Canvas;
pub use engine::Engine;
use fastrand::Rng;
pub use flames::{Flames, Gas, Sizzling, Steam};
pub use leaves::Leaves;
pub use motor::Motor;
pub use rolling::Rolling;
pub use scraping::Scraping;
pub use siren::Siren;
pub use stream::{Jet, Met, Spatter};
pub use town::{Glasses, Traffic};

use crate::soundscape::Layer;
use crate::synth::Play;

pub trait Lasting: 'static {
    /// Metres at which it is half as loud.
    const REACH: f32;

    /// What is held, as it is heard from close by, and always in the same order.
    fn layers(&self) -> impl IntoIterator<Item = Layer>;

    /// The single notes in it, such as pops and bubbles, for the time since the last hearing.
    fn accents(&self, _chance: &mut Chance, _play: Play) {}
}

/// A short stretch of time, in which things may happen.
pub struct Chance<'a> {
    pub rolls: &'a mut Rng,
    pub seconds: f32,
}

impl Chance<'_> {
    /// The seconds after which something happens that does so often in a second, if it does now.
    fn of(&mut self, per_second: f32) -> Option<f32> {
        Some(self.rolls.f32() / per_second).filter(|delay| (0.0..self.seconds).contains(delay))
    }
}
