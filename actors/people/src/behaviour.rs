//! The one shape that every behaviour has.

use content::site::Zone;
use content::{Id, Label};
pub use model::Reason;
use model::{Activity, Circle, Item};

use crate::claims::Claim;
use crate::ranking::Ranking;
use crate::reaction::Reaction;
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
    /// Thousands ask for its offer each second, so that must be cheap.
    const FOR_GUESTS: bool = false;
    /// A visitor considers no others.
    const FOR_VISITORS: bool = false;
    /// Somebody who is busy, and has not just been spoken to, considers it in one of so many thoughts.
    const EVERY: u32 = if Self::FOR_GUESTS { 1 } else { 4 };
    /// The seconds for which they do not take it up again once it has ended by itself.
    const PAUSE: f32 = 0.0;
    /// The job that it is work on; see [`crate::jobs`].
    const JOB: Option<&'static str> = None;
    /// Nobody takes it up who is in plaster.
    const IS_STRENUOUS: bool = Self::JOB.is_some();
    /// It does not break off what they have only just begun, unless they were asked for it.
    const CAN_WAIT: bool = Self::JOB.is_some();
    /// To what they hear and see, whether it is under way or not.
    const REACTIONS: &'static [Reaction] = &[];

    /// How much do I want this now, and with what?
    fn offer(now: &Situation) -> Option<Offer<Self>>;

    /// Runs about once a second, and whenever the body has news. `Ok` ends it as done; see
    /// [`Pending`] for the rest. However it ends, its claims, stance and errand end with it.
    fn step(&mut self, now: &mut Situation) -> Outcome;

    /// How much it is wanted now that it is under way, if not as much as when it was chosen.
    fn want_now(&self, _now: &Situation) -> Option<(f32, Reason)> {
        None
    }

    /// What others must leave to them. Of two who claim one thing in one tick, one gives up.
    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::empty()
    }

    /// Whether they take along what is in their hand. The rest is put down before the first step.
    fn keeps(&self, _item: &Item, _now: &Situation) -> bool {
        false
    }

    /// Runs once, however it ends.
    fn end(&self, _how: Ending, _now: &mut Situation) {}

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

    /// What they use, wait for or are on their way to.
    fn fixture(&self) -> Option<Id<space::Fixture>> {
        None
    }

    fn is_asleep(&self) -> bool {
        false
    }
}

/// The constants of a [`Behaviour`], as a value.
pub struct Nature {
    pub name: Label,
    pub about: &'static str,
    pub parts: Parts,
    pub commitment: f32,
    pub for_guests: bool,
    pub for_visitors: bool,
    pub every: u32,
    pub pause: f32,
    pub job: Option<&'static str>,
    pub is_strenuous: bool,
    pub can_wait: bool,
    pub reactions: &'static [Reaction],
}

impl Nature {
    pub const fn of<B: Behaviour>() -> Self {
        Self {
            name: Label(B::NAME),
            about: B::ABOUT,
            parts: B::PARTS,
            commitment: B::COMMITMENT,
            for_guests: B::FOR_GUESTS,
            for_visitors: B::FOR_VISITORS,
            every: B::EVERY,
            pause: B::PAUSE,
            job: B::JOB,
            is_strenuous: B::IS_STRENUOUS,
            can_wait: B::CAN_WAIT,
            reactions: B::REACTIONS,
        }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Done,
    GivenUp,
    /// For something that was wanted more.
    BrokenOff,
}

/// Goes on as long as the condition holds.
pub fn stay_while(condition: bool) -> Outcome {
    if condition { Err(Pending::NotYet) } else { Ok(()) }
}

pub struct Offer<B> {
    /// About 0.2 for passing the time, 0.5 for a pleasure or a job, 1 for a pressing need, 2 for safety.
    pub want: f32,
    pub reason: Reason,
    pub behaviour: B,
}

impl<B> Offer<B> {
    /// `reason.NAME` in the language file says the reason.
    pub fn new(want: f32, reason: &'static str, behaviour: B) -> Option<Self> {
        Some(Self { want, reason: Reason::of(reason), behaviour })
    }

    pub fn best(offers: impl Iterator<Item = Self>) -> Option<Self> {
        offers.most_by(|it| it.want)
    }
}

/// A set of parts of the body.
#[derive(Clone, Copy, Default)]
pub struct Parts(u8);

impl Parts {
    /// For what goes on beside anything.
    pub const NONE: Self = Self(0);
    pub const LEGS: Self = Self(1);
    pub const MAIN_HAND: Self = Self(2);
    pub const OTHER_HAND: Self = Self(4);
    pub const MOUTH: Self = Self(8);
    pub const HANDS: Self = Self::MAIN_HAND.and(Self::OTHER_HAND);
    pub const WORK: Self = Self::LEGS.and(Self::HANDS);

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn overlap(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}
