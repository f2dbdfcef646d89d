//! What somebody means to say, and what is being said.

use std::fmt::Display;

use content::{Blank, Id, Line, Tag, Topic, Volume};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::clock::Tick;
use crate::portrait::Reason;
use crate::roster::PersonId;
use crate::snapshot::Snapshot;
use crate::tale::Reading;
use crate::things::{ItemId, Target};

/// What a saying or a thought refers to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct About {
    /// `{them}` in a line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub person: Option<PersonId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Target>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Vec2>,
    /// A kind of thing or a job, for `{thing}`, or an activity, for `{doing}`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Id<Tag>>,
    /// A reason, for `{why}`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<Reason>,
}

/// Players and minds speak alike. The words for it are found by the actor `people`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Utterance {
    pub topic: Id<Topic>,
    /// Without anybody, it is for all within earshot.
    #[serde(default)]
    pub to: Option<PersonId>,
    #[serde(default)]
    pub about: About,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Speech {
    pub who: PersonId,
    pub said: Utterance,
    /// None if all that would fit have been said too lately: then it is only a look or a gesture.
    pub line: Option<Id<Line>>,
    /// It lies ahead while they finish what they said before.
    pub since: Tick,
    /// When the listeners have got the gist.
    pub understood: Tick,
    pub until: Tick,
}

impl About {
    pub fn person(who: PersonId) -> Self {
        Self { person: Some(who), ..Self::default() }
    }

    pub fn target(target: impl Into<Target>) -> Self {
        Self { target: Some(target.into()), ..Self::default() }
    }

    pub fn place(at: Vec2) -> Self {
        Self { place: Some(at), ..Self::default() }
    }

    pub fn name(name: &str) -> Self {
        Self::default().named(name)
    }

    pub fn named(self, name: &str) -> Self {
        Self { name: Some(Id::new(name)), ..self }
    }

    pub fn item(self) -> Option<ItemId> {
        self.target?.item()
    }
}

impl Utterance {
    pub fn new(topic: &str) -> Self {
        Self { topic: Id::new(topic), to: None, about: About::default() }
    }

    pub fn to(&mut self, who: PersonId) -> &mut Self {
        self.to = Some(who);
        self
    }

    pub fn about(&mut self, about: About) -> &mut Self {
        self.about = about;
        self
    }

    /// What a blank stands for when somebody says this, if anything.
    pub fn filling(self, blank: Blank, who: PersonId, snapshot: &Snapshot) -> Option<String> {
        let texts = &snapshot.content.texts;
        let text = |key: String| texts.has(&key).then(|| texts.get(&key).to_owned());
        let is_played = |who| snapshot.world.players.contains(&who);
        let name = |who: PersonId| {
            let member = snapshot.body_anywhere(who)?.persona.member();
            member.filter(|_| !is_played(who)).map(|member| texts.name(member))
        };
        let nameless = |who| texts.get(if is_played(who) { "talk.player" } else { "talk.guest" });
        match blank {
            Blank::Me => name(who),
            Blank::You => name(self.to?),
            Blank::Them => self.about.person.map(|it| name(it).unwrap_or(nameless(it).into())),
            Blank::Thing => text(format!("name.{}", self.about.name?)),
            Blank::Doing => text(format!("activity.{}", self.about.name?)),
            Blank::Why => text(format!("reason.{}", self.about.why?.name())),
        }
    }

    /// A text with its blanks filled, and a capital letter at the head of each sentence.
    pub fn words(self, key: &str, who: PersonId, snapshot: &Snapshot) -> String {
        const BLANKS: [(&str, Blank); 6] = [
            ("me", Blank::Me),
            ("you", Blank::You),
            ("them", Blank::Them),
            ("thing", Blank::Thing),
            ("doing", Blank::Doing),
            ("why", Blank::Why),
        ];
        if snapshot.content.talk.get(self.topic).is_some_and(|it| it.is_scripted) {
            let them = self.about.person.or(self.to);
            return capitalised(&Reading { them, ..snapshot.reading() }.text(key));
        }
        let fillings =
            BLANKS.map(|it| (it.0, self.filling(it.1, who, snapshot).unwrap_or_default()));
        let values = fillings.each_ref().map(|(name, words)| (*name, words as &dyn Display));
        capitalised(&snapshot.content.texts.fill(key, &values))
    }
}

fn capitalised(text: &str) -> String {
    let mut whole = String::new();
    for letter in text.chars() {
        let has_ended = [". ", "! ", "? "].iter().any(|end| whole.ends_with(end));
        if whole.is_empty() || (has_ended && !whole.ends_with(".. ")) {
            whole.extend(letter.to_uppercase());
        } else {
            whole.push(letter);
        }
    }
    whole
}

impl Speech {
    pub fn is_going_on(&self, now: Tick) -> bool {
        (self.since..self.until).contains(&now)
    }

    pub fn is_scripted(&self, snapshot: &Snapshot) -> bool {
        snapshot.content.talk.get(self.said.topic).is_some_and(|it| it.is_scripted)
    }

    pub fn volume(&self, snapshot: &Snapshot) -> Volume {
        snapshot.content.talk.get(self.said.topic).map(|topic| topic.volume).unwrap_or_default()
    }

    pub fn text(&self, snapshot: &Snapshot) -> Option<String> {
        Some(self.said.words(self.line?.name(), self.who, snapshot))
    }
}
