//! What those who deliver mail need to know of it.

use content::{Id, Lot};

use super::{PeopleMail, StoryMail, WeatherMail, WorldMail};
use crate::command::PlayerId;
use crate::places::Journey;
use crate::roster::PersonId;

pub trait Letter {
    /// Whether it must wait for an actor that stands frozen, because nothing would make up for its
    /// loss. There is only so much of such mail; the rest is dropped.
    fn keeps(&self) -> bool;

    fn address(&self) -> Address {
        Address::Farm
    }
}

/// Which place a letter is for.
#[derive(Clone, Copy)]
pub enum Address {
    Farm,
    Everywhere,
    /// Wherever they are.
    Person(PersonId),
    /// The same, but it is void if they set out in this tick, since it speaks of where they were.
    Body(PersonId),
    Player(PlayerId),
    Lot(Id<Lot>),
    /// For none: it moves somebody between them.
    Journey(Journey),
}

impl Letter for WorldMail {
    fn keeps(&self) -> bool {
        matches!(self, Self::Admit { .. } | Self::Travel(_) | Self::Stock(_))
    }

    fn address(&self) -> Address {
        match *self {
            Self::Command(player, _) => Address::Player(player),
            Self::Goal(who, _) | Self::Teleport(who, _) => Address::Body(who),
            Self::SetCondition(who, _)
            | Self::SetSkill(who, ..)
            | Self::SetWound(who, _)
            | Self::Give(who, _) => Address::Person(who),
            Self::Car(_) | Self::Campfire | Self::Visitor(..) | Self::SeeOff(_) => Address::Farm,
            Self::Stock(lot) => Address::Lot(lot),
            Self::Travel(journey) => Address::Journey(journey),
            Self::Skipped(_) => Address::Everywhere,
            Self::Animal(..) | Self::Admit { .. } | Self::SetBuilt(..) | Self::SetFestival(_) => {
                Address::Farm
            }
        }
    }
}

impl Letter for PeopleMail {
    fn keeps(&self) -> bool {
        matches!(self, Self::Arrived { .. } | Self::Departed(_) | Self::Travel(_))
    }

    fn address(&self) -> Address {
        match *self {
            Self::Wake(who) | Self::Refused(who, _) => Address::Body(who),
            Self::SetNeed(who, ..)
            | Self::SetDrunk(who, _)
            | Self::SetAnnoyed(who, _)
            | Self::SetTrait(who, ..)
            | Self::SetCommitment(who, _)
            | Self::SetBond(who, ..)
            | Self::Say(who, _)
            | Self::Feel(who, ..)
            | Self::Alcohol(who, _)
            | Self::Impress(who, _)
            | Self::Hush(who) => Address::Person(who),
            Self::Happened(event) => event.who.map_or(Address::Farm, Address::Body),
            Self::Allow(_) | Self::SetAwareness(_) | Self::Skipped(_) => Address::Everywhere,
            Self::Travel(journey) => Address::Journey(journey),
            Self::Arrived { .. } | Self::Departed(_) => Address::Farm,
        }
    }
}

impl Letter for WeatherMail {
    fn keeps(&self) -> bool {
        matches!(self, Self::StormAhead { .. })
    }
}

impl Letter for StoryMail {
    fn keeps(&self) -> bool {
        matches!(self, Self::GuestArrived | Self::GuestLeft)
    }
}
