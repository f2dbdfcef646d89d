//! How the festival is going: what it lacks, what its guests have to say, and what that comes to.

mod guestbook;
mod review;

use std::collections::BTreeSet;

use content::story::Venue;
use content::{Id, Project, Provision};
use serde::{Deserialize, Serialize};

pub use self::guestbook::{Complaints, Entry, Guestbook, Mean};
pub use self::review::{Cause, Review, Score};

/// The story's part of that.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Festival {
    pub lacks: BTreeSet<Provision>,
    pub shut: BTreeSet<Venue>,
    /// The projects that are to come down.
    pub struck: BTreeSet<Id<Project>>,
    /// Once the storm has been at its worst.
    pub storm: Option<StormCount>,
    /// Once the last guest has gone.
    pub review: Option<Review>,
}

/// Of the guests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StormCount {
    pub there: u32,
    pub inside: u32,
    pub warned: u32,
    pub warned_and_inside: u32,
}

impl crate::Snapshot {
    pub fn provides(&self, provision: Provision) -> bool {
        !self.story.tale.festival.lacks.contains(&provision)
    }

    pub fn is_shut(&self, venue: Venue) -> bool {
        self.story.tale.festival.shut.contains(&venue)
    }
}
