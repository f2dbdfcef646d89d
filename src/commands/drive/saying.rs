//! The command `say` and what `look` tells of talk, in which people and things go by their names.

use content::{Id, Tag, Topic};
use glam::Vec2;
use model::{About, PersonId, Snapshot, Speech, Target, Utterance};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::names::{self, Who};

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
        place.map(|at| names::Place::Point(at).find(snapshot)).transpose()?;
        let find = |who: Option<Who>| who.map(|who| who.find(snapshot)).transpose();
        Ok(Utterance {
            topic,
            to: find(to)?,
            about: About { person: find(of)?, target, place, name, why: None },
        })
    }
}

/// What is being said within a player's earshot.
pub fn overheard(player: PersonId, now: &Snapshot) -> Vec<Value> {
    let tell = |it: &Speech| {
        let (ears, speaker) = (now.world.bodies.get(player)?, now.world.bodies.get(it.who)?);
        let earshot = model::earshot(it.volume(now), (player, ears), now);
        (it.is_going_on(now.clock.tick) && speaker.feet.distance(ears.feet) < earshot).then(|| {
            let (who, to) = (names::of(it.who, now), it.said.to.map(|to| names::of(to, now)));
            json!({"who": who, "to": to, "topic": it.said.topic, "text": client::spoken(it, now)})
        })
    };
    now.people.speech.iter().filter_map(tell).collect()
}

/// Each choice has the words of its row, and the fields of the `say` that picks it.
pub fn menus(player: PersonId, now: &Snapshot) -> Vec<Value> {
    let choice = |(row, Utterance { topic, to, about }): (&str, Utterance)| {
        let [to, of] = [to, about.person].map(|who| who.map(|who| names::of(who, now)));
        let About { target, place, name, .. } = about;
        let mut say = json!({"topic": topic, "to": to, "of": of, "target": target, "place": place, "name": name});
        say.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, it| !it.is_null()));
        json!({"row": row, "say": say})
    };
    let menu = |card: client::Card| {
        let choices: Vec<_> = card.sayings().map(choice).collect();
        json!({"title": card.title, "question": card.question, "choices": choices})
    };
    client::cards(now, player).into_iter().map(menu).collect()
}
