//! The command `say`, in which people and things go by their names.

use content::{Id, Tag, Topic};
use glam::Vec2;
use model::{About, Snapshot, Target, Utterance};
use serde::Deserialize;

use crate::names::Who;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saying {
    topic: Id<Topic>,
    to: Option<Who>,
    /// Who is spoken of.
    of: Option<Who>,
    target: Option<Target>,
    place: Option<Vec2>,
    name: Option<Id<Tag>>,
}

impl Saying {
    pub fn resolve(self, snapshot: &Snapshot) -> anyhow::Result<Utterance> {
        let Self { topic, to, of, target, place, name } = self;
        snapshot.content.talk.find(topic, "topic")?;
        place.map(|at| crate::names::Place::Point(at).find(snapshot)).transpose()?;
        let find = |who: Option<Who>| who.map(|who| who.find(snapshot)).transpose();
        Ok(Utterance {
            topic,
            to: find(to)?,
            about: About { person: find(of)?, target, place, name },
        })
    }
}
