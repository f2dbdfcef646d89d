//! Sounds that go on and on, and follow the soundscape. Each is a file with one [`Bed`].

mod drones;
mod murmur;
mod rain;
mod texture;
mod wind;

use crate::soundscape::{Bus, Soundscape};
use crate::synth::{Rate, Stereo};

pub trait Bed: Send {
    /// Adds one block to the bus, or leaves it alone when silent. It runs in the device's callback.
    fn render(&mut self, soundscape: &Soundscape, bus: &mut Option<Stereo>);
}

/// The beds of a bus.
pub fn on(bus: Bus, rate: Rate) -> Vec<Box<dyn Bed>> {
    match bus {
        Bus::Ambience => vec![Box::new(wind::Wind::new(rate)), Box::new(rain::Rain::new(rate))],
        Bus::Voices => vec![Box::new(murmur::Murmur::new(rate))],
        Bus::Effects => vec![Box::new(drones::Drones::new(rate))],
        Bus::Floors => Vec::new(),
    }
}
