//! The one shape that every behaviour has.

use content::site::Zone;
use content::{Floor, Id, Need};
use model::{Activity, Circle};
use serde::{Deserialize, Serialize};

use crate::situation::Situation;

/// Something that a person does. It is plain data, so a save catches it half-way.
pub trait Behaviour: Sized {
    const NAME: &'static str;
    /// One line for `entropie list behaviours`.
    const ABOUT: &'static str;
    /// Behaviours that share no part run side by side.
    const PARTS: Parts = Parts::LEGS;
    /// By how much something else must be wanted more to break it off.
    const COMMITMENT: f32 = 0.25;

    /// How much do I want this now, and with what?
    fn offer(now: &Situation) -> Option<Offer<Self>>;

    /// Runs about once a second, and whenever the body has news. `Ok` ends it as done; see
    /// [`Pending`] for the rest. However it ends, its claim, stance and errand end with it.
    fn step(&mut self, now: &mut Situation) -> Outcome;

    /// How much it is wanted now that it is under way, if not as much as when it was chosen.
    fn want_now(&self, _now: &Situation) -> Option<(f32, Reason)> {
        None
    }

    /// What it is counted and shown as.
    fn name(&self) -> Id<Activity> {
        Id::new(Self::NAME)
    }

    /// The zone whose headcount it adds to.
    fn zone(&self) -> Option<Id<Zone>> {
        None
    }

    /// The people whom they talk with, once they have joined them.
    fn circle(&self) -> Option<Circle> {
        None
    }

    fn is_asleep(&self) -> bool {
        false
    }
}

/// Steps return this too, so a behaviour reads as a list of them joined by `?`.
pub type Outcome<T = ()> = Result<T, Pending>;

/// Why a step has not got through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pending {
    NotYet,
    Never,
}

/// Goes on as long as the condition holds.
pub fn stay_while(condition: bool) -> Outcome {
    if condition { Err(Pending::NotYet) } else { Ok(()) }
}

pub struct Offer<B> {
    /// About 0.2 for passing the time, 0.5 for a pleasure, 1 for a pressing need, 2 for safety.
    pub want: f32,
    pub reason: Reason,
    pub behaviour: B,
}

impl<B> Offer<B> {
    pub fn best(offers: impl Iterator<Item = Self>) -> Option<Self> {
        offers.max_by(|one, other| one.want.total_cmp(&other.want))
    }
}

/// Why somebody does something.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Need(Need),
    Music(Id<Floor>),
    Fire,
    Rain,
    Storm,
    JustArrived,
    TimeToGo,
    InHand,
    /// Somebody is on a ladder that is.
    Wobbly,
    Bareheaded,
    NothingElse,
    /// Somebody has asked them to.
    Asked,
}

/// A set of parts of the body.
#[derive(Clone, Copy)]
pub struct Parts(u8);

impl Parts {
    pub const LEGS: Self = Self(1);
    pub const MAIN_HAND: Self = Self(2);
    pub const OTHER_HAND: Self = Self(4);

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn overlap(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}
