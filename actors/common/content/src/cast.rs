//! `cast/`: the people who have names, a file each. `name.ID` in the language file is the name.

mod traits;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use self::traits::{Trait, Traits};
use crate::catalog::{Catalog, Id, unknown_name};
use crate::error::{Fault, between, require};
use crate::items::ItemKind;
use crate::{Content, Skill};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    /// Who they are, in a line.
    pub about: String,
    /// Whether this is who the first player is.
    #[serde(default)]
    pub played: bool,
    /// They live here, and the festival is none of their business.
    #[serde(default)]
    pub host: bool,
    /// They are in no scene, and only come when a script has them visit.
    #[serde(default)]
    pub visitor: bool,
    /// The hour at which they turn in, on days without guests.
    pub bedtime: Option<f32>,
    pub traits: Traits,
    /// How much they are into the festival when they come, from 0 to 1.
    #[serde(default = "fairly")]
    pub commitment: f32,
    /// For a job, from 0, never, over 0.5, as anybody, to 1.
    #[serde(default)]
    pub likes: Catalog<f32>,
    /// The practice that they bring, from 0 to 1.
    #[serde(default)]
    pub skills: Catalog<f32>,
    /// Times as much as others that they want a behaviour. 0 is never.
    #[serde(default)]
    pub habits: Catalog<f32>,
    /// What they have in their pockets.
    #[serde(default)]
    pub carries: Vec<Id<ItemKind>>,
    /// With others of the cast.
    #[serde(default)]
    pub bonds: Catalog<Bond>,
}

/// What one person feels for another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bond {
    /// From -1, cannot stand them, over 0, a stranger, to 1.
    pub like: f32,
    /// From 0 to 1.
    pub love: f32,
}

impl Bond {
    pub fn is_friendship(self) -> bool {
        self.like >= 0.5
    }

    pub fn is_love(self) -> bool {
        self.love >= 0.5
    }

    pub fn is_a_grudge(self) -> bool {
        self.like < -0.05
    }
}

fn fairly() -> f32 {
    0.6
}

fn check_levels(levels: &Catalog<f32>, field: &str, most: f32) -> Result<(), Fault> {
    levels.check(|level| between(*level, "", 0.0, most)).map_err(|fault| fault.within(field))
}

impl Content {
    /// All that any task is practice for.
    pub fn skills(&self) -> BTreeSet<Id<Skill>> {
        self.tasks.values().filter_map(|task| task.skill).collect()
    }

    pub fn skill(&self, name: &str) -> Result<Id<Skill>, Fault> {
        let all = self.skills();
        let unknown = || unknown_name("skill", name, all.iter().map(|it| it.name()));
        all.iter()
            .copied()
            .find(|it| it.name() == name)
            .ok_or_else(|| Fault::new("skills", unknown()))
    }
}

impl Member {
    /// For a job, from 0 to 1.
    pub fn liking(&self, job: &str) -> f32 {
        self.likes.iter().find(|(name, _)| name.name() == job).map_or(0.5, |(_, liking)| *liking)
    }

    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        self.traits.check().map_err(|fault| fault.within("traits"))?;
        between(self.commitment, "commitment", 0.0, 1.0)?;
        between(self.bedtime.unwrap_or_default(), "bedtime", 0.0, 24.0)?;
        check_levels(&self.likes, "likes", 1.0)?;
        check_levels(&self.skills, "skills", 1.0)?;
        check_levels(&self.habits, "habits", 2.0)?;
        self.skills.iter().try_for_each(|(skill, _)| content.skill(skill.name()).map(drop))?;
        let fits = self.carries.len() <= self.traits.pockets.into();
        require(fits, "carries", "hold no more than `traits.pockets`")?;
        self.carries.iter().try_for_each(|kind| content.items.find(*kind, "carries").map(drop))?;
        self.bonds.iter().try_for_each(|(other, bond)| {
            content.cast.find(other.cast(), "bonds")?;
            between(bond.like, format_args!("bonds.{other}.like"), -1.0, 1.0)?;
            between(bond.love, format_args!("bonds.{other}.love"), 0.0, 1.0)
        })
    }
}
