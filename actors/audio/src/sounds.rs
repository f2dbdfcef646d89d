//! Sounds that happen once. Each is a file with one [`Sound`].

mod bark;
mod cluck;
mod fall;
mod footfall;
mod jump;
mod landing;
mod scramble;
mod step;
mod thunder;

pub use bark::Bark;
pub use cluck::Cluck;
pub use fall::Fall;
use fastrand::Rng;
pub use footfall::Footing;
pub use jump::Jump;
pub use landing::Landing;
pub use scramble::Scramble;
pub use step::Step;
pub use thunder::Thunder;

use crate::soundscape::Bus;
use crate::synth::Play;

pub trait Sound {
    const BUS: Bus;
    /// Metres at which it is half as loud.
    const REACH: f32;

    /// Its notes, as they are heard from close by. The rolls make each time a little different.
    fn notes(&self, rolls: &mut Rng, play: Play);
}
