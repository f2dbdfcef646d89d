//! Sounds that happen once. Each is a file with one [`Sound`].

mod bark;
mod chime;
mod chop;
mod cluck;
mod crash;
mod creak;
mod crunch;
mod downfall;
mod fall;
mod flare;
mod flush;
mod footfall;
mod hinge;
mod hiss;
mod jump;
mod knock;
mod landing;
mod pull_cord;
mod rattle;
mod rip;
mod rung;
mod rustle;
mod sawdust;
mod scramble;
mod shatter;
mod sip;
mod snap;
mod snip;
mod snore;
mod spark;
mod splash;
mod split;
mod step;
pub mod stuff;
mod swish;
mod tap;
mod thunder;
mod whoosh;
mod zip;

pub use bark::Bark;
pub use chime::Chime;
pub use chop::Chop;
pub use cluck::Cluck;
pub use crash::Crash;
pub use creak::Creak;
pub use crunch::Crunch;
pub use downfall::Downfall;
pub use fall::Fall;
use fastrand::Rng;
pub use flare::Flare;
pub use flush::Flush;
pub use footfall::{Footing, Tread};
pub use hinge::Hinge;
pub use hiss::Hiss;
pub use jump::Jump;
pub use knock::Knock;
pub use landing::Landing;
pub use pull_cord::PullCord;
pub use rattle::Rattle;
pub use rip::Rip;
pub use rung::Rung;
pub use rustle::Rustle;
pub use sawdust::Sawdust;
pub use scramble::Scramble;
pub use shatter::Shatter;
pub use sip::Sip;
pub use snap::Snap;
pub use snip::Snip;
pub use snore::Snore;
pub use spark::Spark;
pub use splash::Splash;
pub use split::Split;
pub use step::Step;
pub use swish::Swish;
pub use tap::Tap;
pub use thunder::Thunder;
pub use whoosh::Whoosh;
pub use zip::Zip;

use crate::soundscape::Bus;
use crate::synth::Play;

pub trait Sound {
    const BUS: Bus = Bus::Effects;
    /// Metres at which it is half as loud.
    const REACH: f32;

    /// Its notes, as they are heard from close by. The rolls make each time a little different.
    fn notes(&self, rolls: &mut Rng, play: Play);
}
