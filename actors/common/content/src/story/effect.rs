//! What a script can do to the game.

use serde::Deserialize;

use super::{Amount, Condition, Fact, Mark, Script, Spot, Whom};
use crate::catalog::Id;
use crate::events::EventKind;
use crate::items::{ItemKind, Tag};
use crate::projects::Project;
use crate::scene::Sky;
use crate::stock::Lot;
use crate::talk::Impression;
use crate::time::Time;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    Set(Id<Fact>, Amount),
    Add(Id<Fact>, Amount),
    If(Condition, Vec<Effect>),
    /// Euros out of the cash box, which may run into debt. `ledger.NAME` says what for.
    Pay(Amount, Id<Tag>),
    Earn(Amount, Id<Tag>),
    /// So many more guests have a ticket.
    Sell(Amount),
    /// They are there at once, with what is in their pockets. Not those who are helpless.
    Send(Whom, Id<Spot>),
    /// They walk there, and stand by until they are dismissed or the script ends.
    Call(Whom, Mark),
    /// The same, on a seat.
    Seat(Whom, Id<Spot>),
    Dismiss(Whom),
    /// Groups do without them, until they are expected again.
    Excuse(Whom),
    Expect(Whom),
    Impress(Whom, Impression),
    Lead(Id<Project>, Option<Whom>),
    /// Work on it may begin.
    Open(Id<Project>),
    /// How much it draws the crew. 1 is usual.
    Urge(Id<Project>, Amount),
    /// It is `picked` from now on.
    Pick(Id<Project>),
    Give(Whom, Id<ItemKind>),
    Stock(Id<Lot>),
    /// A good fire burns in the yard.
    Campfire,
    /// A job at the big old tree.
    Tree(crate::TreeOrder),
    Car(super::CarEffect),
    List(super::Listing),
    /// Pays this share of the list's price. It is in the car when that next comes.
    Buy(Amount),
    /// One of a kind is to be carried to a spot, and set up there.
    Want(Id<ItemKind>, Id<Spot>),
    /// A visitor is on the farm from now on, until they are seen off or the clock leaps.
    Visit(Id<crate::Member>, Id<Spot>),
    SeeOff(Id<crate::Member>),
    /// To the next time that the clock shows this. Everybody is fresh from home afterwards.
    SkipTo(Time),
    /// Game seconds in a real one, or else as the programme has it.
    Pace(Option<f32>),
    Weather(Option<Sky>),
    /// A floor plays, whatever the programme says.
    Music(Option<Id<crate::Floor>>),
    Report(EventKind),
    /// It runs beside this one.
    Start(Id<Script>),
    /// The programme holds for this very week.
    FestivalWeek,
    /// The festival does without it.
    Lack(crate::Provision),
    Shut(Venue),
    Reopen(Venue),
    /// What has come with the festival is gone.
    PackUp,
    /// The crew take it down.
    Strike(Id<Project>),
    TheEnd,
}

/// What a script can shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Venue {
    /// Nobody is served there.
    Prop(Id<crate::site::Prop>),
    /// It is silent.
    Stage(Id<crate::Floor>),
    /// Nobody else is let onto it.
    Floor(Id<crate::Floor>),
}

impl Effect {
    /// Itself, and all that it holds.
    pub(super) fn with_those_within(&self) -> Vec<&Self> {
        let within = if let Self::If(_, within) = self { &within[..] } else { &[] };
        [self].into_iter().chain(within.iter().flat_map(Self::with_those_within)).collect()
    }
}
