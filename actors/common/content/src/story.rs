//! `story/`: scripts of what happens, which a small vocabulary of conditions and effects drives.

mod car;
mod checks;
mod condition;
mod effect;
mod measure;
mod names;
mod reach;
mod script;
mod spoken;

use std::collections::BTreeMap;

use glam::Vec2;
use serde::Deserialize;

pub use self::car::{CarEffect, Listing, Motoring, OfCar, Ware};
pub use self::condition::{Amount, Comparison, Condition, Term, Test};
pub use self::effect::{Effect, Venue};
pub use self::measure::{General, Measure, OfProject, Personal};
pub use self::names::{Fact, Mark, Whom};
pub use self::script::{Beat, Choice, Goal, Note, Opening, Row, Script};
pub use self::spoken::{Blank, Cue, Naming};
use crate::cast::Member;
use crate::catalog::{Catalog, Id};
use crate::error::ContentError;
use crate::files::Files;
use crate::site::Site;
use crate::talk::Topic;

#[derive(Clone)]
pub struct Book {
    pub scripts: Catalog<Script>,
    pub spots: Catalog<Spot>,
    pub groups: Catalog<Group>,
    /// Conditions that many scripts share, by name.
    pub situations: Catalog<Condition>,
    pub car: Motoring,
}

/// An entry of `spots/`: somewhere that scripts send or call people to.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spot {
    #[serde(default = "Site::farm")]
    pub place: Id<Site>,
    pub at: Vec2,
    /// In degrees: the way that those face who are sent there.
    #[serde(default)]
    pub turn: f32,
    /// Metres round it within which a group finds room.
    #[serde(default)]
    pub within: f32,
}

/// An entry of `groups.json`.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Group(pub Vec<Id<Member>>);

impl Book {
    pub(crate) fn load(files: &Files) -> Result<Self, ContentError> {
        Ok(Self {
            scripts: files.read_tables("story")?,
            spots: files.read_tables("spots")?,
            car: files.read("car.json")?,
            situations: files.read_merged("situations.json")?,
            groups: files.read_merged("groups.json")?,
        })
    }

    /// Whatever a script has somebody say is a topic with one line.
    pub(crate) fn topics(&self) -> impl Iterator<Item = (Id<Topic>, Topic)> {
        self.scripts.iter().flat_map(|(id, script)| script.topics(id))
    }

    /// Those that nobody says, by their keys.
    pub(crate) fn texts(&self) -> BTreeMap<String, String> {
        self.scripts.iter().flat_map(|(id, script)| script.texts(id)).collect()
    }
}
