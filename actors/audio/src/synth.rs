//! Oscillators, filters and envelopes. They work on four successive samples at a time, which is
//! what makes them cheap, and take hertz and seconds, so that they sound alike at every rate.

mod block;
mod delay;
mod eased;
mod filter;
mod note;
mod oscillator;
mod voice;

pub use block::{BLOCK_FRAMES, Block, Quad, Ramp, Rate, Stereo};
pub use delay::Delay;
pub use eased::Eased;
pub use filter::{Filter, Pass, Tuning};
pub use note::{INAUDIBLE, Note, Play};
pub use oscillator::{Oscillator, Wave};
pub use voice::Voice;
