//! How a bot answers: by its taste in `bots.json`.

use std::collections::BTreeMap;

use content::{Answer, Content, ContentError, between};
use model::{PersonId, Snapshot, Tick, Utterance};
use serde::Deserialize;

use super::{Autoplay, GLANCE};

/// The seconds that it takes over a question.
const READING: f32 = 4.0;

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Taste {
    /// The share of goals on the side that it takes on. At 0 it does not move at all.
    pub diligence: f32,
    /// It does people the favours that they ask.
    obliges: bool,
    /// It shouts a storm warning as it goes.
    pub warns: bool,
    /// The names of choices, each alone or as `BEAT.CHOICE`, the best liked first.
    likes: Vec<String>,
    /// Of the rest it takes the first that is not one of these.
    shuns: Vec<String>,
}

impl Taste {
    pub fn load(kind: Autoplay, content: &Content) -> Result<Self, ContentError> {
        let mut all = content.read("bots.json", |all: &BTreeMap<Autoplay, Self>| {
            all.values().try_for_each(|it| between(it.diligence, "diligence", 0.0, 1.0))
        })?;
        Ok(all.remove(&kind).unwrap_or_default())
    }

    /// To a question that it has just read.
    pub fn answer(&self, me: PersonId, snapshot: &Snapshot) -> Option<Utterance> {
        self.decide(snapshot).or_else(|| self.reply(me, snapshot))
    }

    fn decide(&self, snapshot: &Snapshot) -> Option<Utterance> {
        let asked = snapshot.story.tale.speaking()?.since;
        (snapshot.clock.tick.seconds_since(asked) >= READING).then_some(())?;
        let offers = snapshot.reading().decision()?.offers;
        let best = offers.iter().min_by_key(|offer| {
            let is_it = |name: &String| {
                offer.topic.name().strip_suffix(name).is_some_and(|it| it.ends_with('.'))
            };
            (self.likes.iter().position(is_it).unwrap_or(usize::MAX), self.shuns.iter().any(is_it))
        });
        Some(Utterance::new(best?.topic.name()))
    }

    fn reply(&self, me: PersonId, snapshot: &Snapshot) -> Option<Utterance> {
        let (talk, now) = (&snapshot.content.talk, snapshot.clock.tick);
        let is_read = |since: Tick| {
            (since.plus_seconds(READING)..).contains(&now)
                && now < since.plus_seconds(READING).plus(GLANCE)
        };
        let question = snapshot.people.dialogues.questions_to(me).find(|it| is_read(it.since))?;
        let answers = &talk.get(question.said.topic)?.answers;
        let meant = if self.obliges { Answer::Yes } else { Answer::No };
        let topic = *answers.iter().find(|it| talk[**it].means == Some(meant)).or(answers.last())?;
        Some(Utterance { topic, to: Some(question.from), about: question.said.about })
    }
}
