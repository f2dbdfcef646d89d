//! The ways over, onto and off things: a file each, and the phrases that several of them share.

mod aloft;
mod belly_first;
mod hop_down;
mod knee_up;
mod leap;
mod lower_down;
mod passage;
mod phrases;
mod pull_up;
mod roll;
mod roll_on;
mod sit_down;
mod sit_up;
mod step_down;
mod step_onto;
mod step_over;
mod vault;

use space::{Clamber, Way};

use self::passage::Passage;
use super::{Performer, Script};

pub fn script<'a>(clamber: &Clamber, who: Performer<'a>) -> Script<'a> {
    let write = match clamber.way {
        Way::StepOver => step_over::write,
        Way::StepOnto => step_onto::write,
        Way::StepDown => step_down::write,
        Way::Hurdle | Way::Bound | Way::LeapOnto | Way::LeapDown => leap::write,
        Way::Vault => vault::write,
        Way::KneeUp => knee_up::write,
        Way::SitUp => sit_up::write,
        Way::BellyFirst => belly_first::write,
        Way::RollOn => roll_on::write,
        Way::PullUp | Way::JumpForEdge => pull_up::write,
        Way::HopDown => hop_down::write,
        Way::SitDown => sit_down::write,
        Way::LowerDown => lower_down::write,
        Way::Roll => roll::write,
    };
    let mut passage = Passage::new(clamber, who);
    write(&mut passage);
    passage.script
}
