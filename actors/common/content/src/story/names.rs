//! How a script names people, and what it points at.

use std::str::FromStr;

use serde::Deserialize;
use strum::VariantNames;

use super::{Group, Spot};
use crate::cast::Member;
use crate::catalog::Id;
use crate::events::EventKind;
use crate::items::Tag;
use crate::projects::Project;

/// Only a name: a number that scripts set and read. It is 0 until it is set.
pub enum Fact {}

/// Somebody, or several.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub enum Whom {
    /// `player`
    Player,
    /// `them`: to whom the player said the row that began the script.
    Them,
    /// `absentees`: all who are excused.
    Absentees,
    /// `NAME`
    Member(Id<Member>),
    /// `doer:EVENT`: whom the player last saw do that.
    Doer(EventKind),
    /// `@GROUP`, but for those who are excused.
    Group(Id<Group>),
    /// `weariest:GROUP`: the least committed of those.
    Weariest(Id<Group>),
    /// `keenest:GROUP`: the most committed of those who lead the fewest floors.
    Keenest(Id<Group>),
    /// `nearest:GROUP`, to the player.
    Nearest(Id<Group>),
    /// `local:NAME`, in the place where they live.
    Local(Id<crate::site::Local>),
    /// `lead:PROJECT`
    Lead(Id<Project>),
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub enum Mark {
    /// `at:SPOT`
    Spot(Id<Spot>),
    /// `item:TAG`: the player's own, or else the nearest to them, that nobody has on them.
    Item(Id<Tag>),
    Tree(crate::TreeMark),
    /// `grass:standing` or `grass:cut`: the nearest in the hayfield.
    Grass(crate::Crop),
    /// `wanted:KIND`: where one is to be set up.
    Wanted(Id<crate::ItemKind>),
    /// `project:PROJECT`
    Project(Id<Project>),
    Person(Whom),
}

impl FromStr for Whom {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        Ok(match (word, word.split_once(':'), word.strip_prefix('@')) {
            ("player", ..) => Self::Player,
            ("them", ..) => Self::Them,
            ("absentees", ..) => Self::Absentees,
            (_, Some(("doer", event)), _) => Self::Doer(super::spoken::word(event)?),
            (_, _, Some(group)) => Self::Group(Id::new(group)),
            (_, Some(("weariest", group)), _) => Self::Weariest(Id::new(group)),
            (_, Some(("keenest", group)), _) => Self::Keenest(Id::new(group)),
            (_, Some(("local", name)), _) => Self::Local(Id::new(name)),
            (_, Some(("nearest", group)), _) => Self::Nearest(Id::new(group)),
            (_, Some(("lead", project)), _) => Self::Lead(Id::new(project)),
            (_, None, _) => Self::Member(Id::new(word)),
            (_, Some(_), _) => return Err(format!("`{word}` names nobody")),
        })
    }
}

impl FromStr for Mark {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        Ok(match word.split_once(':') {
            Some(("at", spot)) => Self::Spot(Id::new(spot)),
            Some(("tree", at)) => Self::Tree(at.parse().map_err(|_| {
                crate::unknown_name("mark", at, crate::TreeMark::VARIANTS.iter().copied())
            })?),
            Some(("item", tag)) => Self::Item(Id::new(tag)),
            Some(("grass", crop)) => {
                Self::Grass(crop.parse().or(Err("grass is `standing` or `cut`"))?)
            }
            Some(("wanted", kind)) => Self::Wanted(Id::new(kind)),
            Some(("project", project)) => Self::Project(Id::new(project)),
            _ => Self::Person(word.parse()?),
        })
    }
}

/// Lets JSON write these types as the strings that they parse from.
macro_rules! from_strings {
    ($($name:ty),+) => {$(
        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                text.parse()
            }
        }
    )+};
}

from_strings!(Whom, Mark, super::Condition, super::Cue);
