//! Who somebody is: body, look and temperament all follow from one number or one name.

use content::{Content, Id, Member, Trait, Traits};
use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::clock::Tick;
use crate::dice::{Dice, Rolls};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Persona {
    Rolled(u32),
    /// One of the cast. If the content has lost them, they are rolled from the name.
    Named(Id<Member>),
}

/// What somebody is here as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Has a body and needs like anybody, and makes their own choices.
    Player,
    Crew,
    /// Of the ambulance, with a body but no mind.
    Medic,
    /// On a stage, with a body but no mind.
    Artist,
    /// Has come on business, and does nothing else.
    Visitor,
    Guest {
        ticket: u32,
    },
}

impl Role {
    pub fn ticket(self) -> Option<u32> {
        match self {
            Self::Guest { ticket } => Some(ticket),
            Self::Player | Self::Crew | Self::Medic | Self::Artist | Self::Visitor => None,
        }
    }

    pub fn is_a_guest(self) -> bool {
        matches!(self, Self::Guest { .. })
    }

    /// Two to six friends, who come and go together and like the same things.
    pub fn party(self) -> Option<u32> {
        const OF_TWELVE_PAIRS: [u32; 12] = [0, 1, 1, 2, 2, 2, 3, 4, 4, 5, 6, 6];
        self.pair().map(|pair| pair / 12 * 7 + OF_TWELVE_PAIRS[pair as usize % 12])
    }

    /// Two tickets in a row share a tent.
    pub fn pair(self) -> Option<u32> {
        self.ticket().map(|ticket| ticket / 2)
    }
}

impl Persona {
    /// Rolls that are always the same for this person and purpose.
    pub fn rolls(self, purpose: &str) -> Rng {
        let number = match self {
            Self::Rolled(number) => number,
            Self::Named(member) => Dice(0).rolls(Tick(0), 0, member.name()).u32(..),
        };
        Dice(0).rolls(Tick(0), number, purpose)
    }

    pub fn member(self) -> Option<Id<Member>> {
        match self {
            Self::Rolled(_) => None,
            Self::Named(member) => Some(member),
        }
    }

    pub fn traits(self, content: &Content) -> Traits {
        let member = self.member().and_then(|member| content.cast.get(member));
        member.map_or_else(|| self.rolled_traits(), |member| member.traits)
    }

    /// In m/s, round Weidmann's mean for unhindered walking.
    pub fn walking_speed(self, content: &Content) -> f32 {
        let rolled = 1.34 + 0.35 * spread(&mut self.rolls("speed"));
        let member = self.member().and_then(|member| content.cast.get(member));
        member.map_or(rolled, |it| (1.15 + 0.4 * it.traits.energy) * it.traits.youth().sqrt())
    }

    /// See [`Body::long_step`](crate::Body::long_step). The tall and the proud stride out.
    pub fn long_step(self, content: &Content) -> f32 {
        let traits = self.traits(content);
        let habit = 0.06 * spread(&mut self.rolls("step"));
        0.45 * (traits.height - 1.77) + 0.03 * traits.pride - 0.25 * (1.0 - traits.youth()) + habit
    }

    /// The traits of a guest, which need no content.
    pub fn rolled_traits(self) -> Traits {
        let (woman, mut luck) = (self.rolls("sex").bool(), self.rolls("traits"));
        Traits {
            woman,
            height: if woman { 1.67 } else { 1.80 } + 0.13 * spread(&mut self.rolls("height")),
            // Most are round thirty, and a few are seventy.
            age: 19.0 + 14.0 * luck.share() + 42.0 * luck.share().powi(4),
            pride: spread(&mut luck),
            energy: luck.share(),
            nerves: luck.share(),
            fitness: 0.5 + 0.5 * spread(&mut luck),
            clumsiness: luck.shares().element_product(),
            left_handed: luck.chance(0.11),
            ..Traits::default()
        }
    }

    /// With the temperament, which only a mind needs.
    pub fn whole_traits(self, content: &Content) -> Traits {
        /// The share of guests who smoke.
        const SMOKERS: f32 = 0.3;
        let (mut traits, mut luck) = (self.traits(content), self.rolls("character"));
        if self.member().is_none_or(|member| content.cast.get(member).is_none()) {
            for which in Trait::all().filter(|which| *which >= Trait::Wits) {
                traits.set(which, 0.5 + 0.5 * spread(&mut luck));
            }
            traits.smoker *= f32::from(luck.chance(SMOKERS));
        }
        traits
    }
}

/// From -1 to 1, and most often near 0.
fn spread(luck: &mut Rng) -> f32 {
    luck.shares().element_sum() - 1.0
}
