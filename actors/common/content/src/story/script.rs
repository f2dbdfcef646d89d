//! A script is a list of beats. It only ever goes forwards.

use serde::Deserialize;

use super::{Condition, Cue, Effect, General, Mark, Measure, Whom};
use crate::catalog::{Catalog, Id};
use crate::items::Tag;
use crate::site::Site;
use crate::talk::{Page, Topic};
use crate::tasks::Task;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Script {
    /// It begins by itself once this holds.
    pub opens: Option<Condition>,
    /// Or when a player picks this from the talk menu.
    pub row: Option<Row>,
    /// The game hours after its end from which it may begin anew. Without them it runs once.
    pub again: Option<f32>,
    /// One that has begun in either way goes on only while the player is here, and awake.
    #[serde(default = "Site::farm")]
    pub place: Id<Site>,
    #[serde(default)]
    pub beats: Catalog<Beat>,
    #[serde(default)]
    pub notes: Catalog<Note>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    pub to: Whom,
    pub text: String,
    #[serde(rename = "if")]
    pub only_if: Option<Condition>,
}

/// Its parts are played in the order of these fields.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Beat {
    /// It is left out as soon as this fails, up to the end of its wait.
    #[serde(rename = "if")]
    pub only_if: Option<Condition>,
    pub wait: Option<Condition>,
    /// The picture fades to it, and `do` happens behind it.
    pub title: Option<String>,
    #[serde(rename = "do")]
    pub effects: Vec<Effect>,
    pub goal: Option<Goal>,
    /// They come to the player.
    pub meet: Option<Whom>,
    pub lines: Vec<Cue>,
    /// What the card of choices is headed with.
    pub question: Option<String>,
    /// To skip, or to leave a question on the side unanswered, picks the first that is offered.
    pub ask: Catalog<Choice>,
    pub then: Vec<Effect>,
    pub play: Option<Id<Script>>,
    /// The seconds after which it stops waiting, and gives up its goal.
    pub within: Option<f32>,
}

/// What the player is to do. One that is met already is never shown.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub hint: String,
    pub at: Option<Mark>,
    pub until: Condition,
    /// What does it at the marker.
    pub task: Option<Id<Task>>,
    /// Or whose row is to be said to the marked person.
    pub talk: Option<Id<Script>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    /// It is the row on the card, and the player says it.
    pub say: String,
    /// What comes of it, as far as the player can tell.
    pub means: Option<String>,
    #[serde(rename = "if")]
    pub only_if: Option<Condition>,
    #[serde(default, rename = "do")]
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub lines: Vec<Cue>,
    /// The script ends after its lines.
    #[serde(default)]
    pub ends: bool,
}

/// It stands in the notebook while its condition holds.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    /// `notebook.PAGE` is its heading.
    pub page: Id<Tag>,
    #[serde(rename = "if")]
    pub only_if: Condition,
    pub text: String,
}

/// Where in the story a scene begins.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    pub script: Id<Script>,
    /// Without it, at the first beat.
    pub from: Option<Id<Beat>>,
    /// What the beats before would have done.
    #[serde(default, rename = "do")]
    pub effects: Vec<Effect>,
}

impl Beat {
    pub fn is_only_a_title(&self) -> bool {
        let says_nothing = self.lines.is_empty() && self.ask.is_empty();
        self.title.is_some() && says_nothing && self.goal.is_none() && self.meet.is_none()
    }
}

impl Script {
    /// It fills a lull, and is dropped when the player leaves, falls asleep or lets its goal lapse.
    pub fn is_passing(&self) -> bool {
        let mut measures = self.opens.iter().flat_map(Condition::measures);
        measures.any(|it| it == Measure::General(General::Lull))
    }

    /// The topic of a script's row.
    pub fn row_of(script: Id<Self>) -> Id<Topic> {
        Id::new(&format!("{script}.row"))
    }

    /// Of the row of a choice. `means.TOPIC` is the key of what it means.
    pub fn choice_of(script: Id<Self>, beat: Id<Beat>, choice: Id<Choice>) -> Id<Topic> {
        Id::new(&format!("{script}.{beat}.{choice}"))
    }

    /// Of one of a beat's lines, or of those that follow a choice.
    pub fn line_of(
        (script, beat): (Id<Self>, Id<Beat>),
        choice: Option<Id<Choice>>,
        index: usize,
    ) -> Id<Topic> {
        let choice = choice.map(|it| format!("{it}.")).unwrap_or_default();
        Id::new(&format!("{script}.{beat}.{choice}{}", index + 1))
    }

    /// Of a `title`, `hint` or `question` of a beat, or of a `note`.
    pub fn key(part: &str, script: Id<Self>, name: impl std::fmt::Display) -> String {
        format!("{part}.{script}.{name}")
    }

    pub(super) fn topics(&self, id: Id<Self>) -> Vec<(Id<Topic>, Topic)> {
        let row = |text: &String| Topic { choice: Some(text.clone()), ..Topic::scripted(text) };
        let own = self.row.iter().map(|it| Topic { page: Page::Festival, ..row(&it.text) });
        let mut topics = Vec::from_iter(own.map(|topic| (Self::row_of(id), topic)));
        for (name, beat) in self.beats.iter() {
            let answers = beat.ask.iter().map(|(choice, it)| (Some(choice), &it.lines));
            for (choice, lines) in answers.chain([(None, &beat.lines)]) {
                let topic = |(index, cue): (_, &Cue)| {
                    (Self::line_of((id, name), choice, index), cue.topic())
                };
                topics.extend(lines.iter().enumerate().map(topic));
            }
            let rows = beat.ask.iter();
            topics
                .extend(rows.map(|(choice, it)| (Self::choice_of(id, name, choice), row(&it.say))));
        }
        topics
    }

    pub(super) fn texts(&self, id: Id<Self>) -> Vec<(String, String)> {
        let notes =
            self.notes.iter().map(|(name, it)| (Self::key("note", id, name), Some(&it.text)));
        let mut texts = Vec::from_iter(notes);
        for (name, beat) in self.beats.iter() {
            texts.push((Self::key("title", id, name), beat.title.as_ref()));
            texts.push((Self::key("hint", id, name), beat.goal.as_ref().map(|it| &it.hint)));
            texts.push((Self::key("question", id, name), beat.question.as_ref()));
            for (choice, it) in beat.ask.iter() {
                texts.push((
                    format!("means.{}", Self::choice_of(id, name, choice)),
                    it.means.as_ref(),
                ));
            }
        }
        texts.into_iter().filter_map(|(key, text)| Some((key, text?.clone()))).collect()
    }

    pub(super) fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.beats.values().flat_map(|beat| {
            let chosen = beat.ask.values().flat_map(|it| &it.effects);
            beat.effects.iter().chain(chosen).chain(&beat.then).flat_map(Effect::with_those_within)
        })
    }
}
