//! What is known of the cast's minds, beyond what shows.

use content::{Bond, Floor, Id, Label, Need, Traits};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Portrait {
    pub traits: Traits,
    /// In the order of [`Need::ALL`], each from 0, content, to 1, desperate.
    pub needs: [f32; Need::ALL.len()],
    /// To the festival, from 0 to 1.
    pub commitment: f32,
    /// For the first player.
    pub regard: Bond,
    /// Whom they have agreed to help, and whom they have just turned down.
    pub helps: Option<crate::PersonId>,
    pub declines: Option<crate::PersonId>,
    /// By the days' work, from 0 to 1, like the one below.
    pub worn: f32,
    pub hangover: f32,
    /// For what they are doing.
    pub reason: Option<Reason>,
    /// That it is part of.
    pub job: Option<Label>,
}

/// Why somebody does something.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Need(Need),
    Music(Id<Floor>),
    #[serde(untagged)]
    Other(Label),
}

impl Reason {
    pub const fn of(name: &'static str) -> Self {
        Self::Other(Label(name))
    }

    /// `reason.NAME` is its text.
    pub fn name(self) -> &'static str {
        match self {
            Self::Need(need) => need.into(),
            Self::Music(_) => "music",
            Self::Other(Label(name)) => name,
        }
    }
}

/// What the players are happy to have in their game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Allowed {
    pub drink: bool,
    pub smoking: bool,
    /// Peeing and being sick.
    pub bodily_functions: bool,
    pub harassment: bool,
}

/// One field of [`Allowed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Subject {
    Drink,
    Smoking,
    BodilyFunctions,
    Harassment,
}

impl Allowed {
    pub fn has(mut self, subject: Subject) -> bool {
        *self.switch(subject)
    }

    pub fn with(mut self, subject: Subject, is_on: bool) -> Self {
        *self.switch(subject) = is_on;
        self
    }

    fn switch(&mut self, subject: Subject) -> &mut bool {
        match subject {
            Subject::Drink => &mut self.drink,
            Subject::Smoking => &mut self.smoking,
            Subject::BodilyFunctions => &mut self.bodily_functions,
            Subject::Harassment => &mut self.harassment,
        }
    }
}

impl Default for Allowed {
    fn default() -> Self {
        Self { drink: true, smoking: true, bodily_functions: true, harassment: true }
    }
}
