//! Where the story wants whom. Several scripts may want one person, who follows the latest.

use std::collections::BTreeMap;

use content::Id;
use content::story::Script;
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::roster::PersonId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Post {
    Round { middle: Vec2, metres: f32, sits: bool },
    With(PersonId),
}

/// Each person's, the oldest first. No list is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Calls(BTreeMap<PersonId, Vec<(Id<Script>, Post)>>);

impl Calls {
    pub fn post_of(&self, who: PersonId) -> Option<Post> {
        Some(self.0.get(&who)?.last()?.1)
    }

    pub fn wants(&self, who: PersonId) -> bool {
        self.0.contains_key(&who)
    }

    pub fn iter(&self) -> impl Iterator<Item = (PersonId, Post)> {
        self.0.iter().filter_map(|(who, calls)| Some((*who, calls.last()?.1)))
    }

    pub fn call(&mut self, who: PersonId, to: Post, by: Id<Script>) {
        let calls = self.0.entry(who).or_default();
        calls.retain(|it| it.0 != by);
        calls.push((by, to));
    }

    /// They go back to where another script still wants them.
    pub fn take_back(&mut self, by: Id<Script>, is_meant: impl Fn(PersonId) -> bool) {
        self.0.retain(|who, calls| {
            calls.retain(|it| it.0 != by || !is_meant(*who));
            !calls.is_empty()
        });
    }

    /// Of all scripts.
    pub fn free(&mut self, who: PersonId) {
        self.0.remove(&who);
    }
}
