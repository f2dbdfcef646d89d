//! What a person keeps in mind for a while, and what they have planned.

use content::{Id, Label};
use model::{About, PersonId, Refusal, Target, Tick};
use serde::{Deserialize, Serialize};
use space::Fixture;

use crate::recollections::Recollection;
use crate::situation::Situation;

/// Seconds for which a thing that let them down is passed over.
const GRUDGE: f32 = 60.0;
const MOST_LET_DOWNS: usize = 4;
/// With more, the one that would lapse first is forgotten.
const MOST_NOTES: usize = 48;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    /// Each with the tick at which it is forgiven.
    let_downs: Vec<(Id<Fixture>, Tick)>,
    /// The last thing that the world said no to, and when.
    pub refusal: Option<Refusal>,
    pub refused: Tick,
    /// The latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
    /// The behaviours that they leave alone until a tick.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pauses: Vec<(Label, Tick)>,
    /// The latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub recollections: Vec<Recollection>,
    /// Of their latest small talk.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub subjects: Vec<Id<content::Topic>>,
    /// Each of the cast with the day on which they last said hello.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub greeted: Vec<(PersonId, u32)>,
}

/// A promise, a ban, something that they mean to do or have just done.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Note {
    pub what: Label,
    pub about: About,
    pub until: Tick,
}

impl Memory {
    pub fn note_let_down(&mut self, fixture: Id<Fixture>, now: Tick) {
        self.let_downs.retain(|(_, until)| *until > now);
        self.let_downs.insert(0, (fixture, now.plus_seconds(GRUDGE)));
        self.let_downs.truncate(MOST_LET_DOWNS);
    }

    pub fn shuns(&self, fixture: Id<Fixture>, now: Tick) -> bool {
        self.let_downs.iter().any(|(shunned, until)| *shunned == fixture && *until > now)
    }

    pub fn pause(&mut self, behaviour: Label, until: Tick) {
        self.pauses.push((behaviour, until));
    }

    pub fn end_pause(&mut self, behaviour: Label) {
        self.pauses.retain(|(paused, _)| *paused != behaviour);
    }

    pub fn is_paused(&self, behaviour: Label) -> bool {
        self.pauses.iter().any(|(paused, _)| *paused == behaviour)
    }

    pub fn note(&mut self, what: &'static str, about: About, until: Tick) {
        self.notes.retain(|it| (it.what.0, it.about) != (what, about));
        if self.notes.len() >= MOST_NOTES {
            let first = (0..self.notes.len()).min_by_key(|place| self.notes[*place].until);
            self.notes.remove(first.unwrap_or_default());
        }
        self.notes.push(Note { what: Label(what), about, until });
    }

    pub fn person_noted(&self, what: &str) -> Option<PersonId> {
        self.notes.iter().rev().find(|it| it.what.0 == what)?.about.person
    }

    pub fn let_lapse(&mut self, now: Tick) {
        self.notes.retain(|it| it.until > now);
        self.pauses.retain(|it| it.1 > now);
    }
}

impl Situation<'_> {
    pub fn note(&mut self, what: &'static str, about: About, seconds: f32) {
        self.mind.memory.note(what, about, self.tick().plus_seconds(seconds));
    }

    /// The latest first.
    pub fn notes(&self, what: &'static str) -> impl Iterator<Item = About> {
        self.mind.memory.notes.iter().rev().filter(move |it| it.what.0 == what).map(|it| it.about)
    }

    pub fn noted(&self, what: &'static str) -> Option<About> {
        self.notes(what).next()
    }

    pub fn has_noted_of(&self, what: &'static str, other: PersonId) -> bool {
        self.notes(what).any(|about| about.person == Some(other))
    }

    pub fn forget(&mut self, what: &'static str) {
        self.mind.memory.notes.retain(|it| it.what.0 != what);
    }

    /// True, and then not again for so many seconds.
    pub fn once_in(&mut self, seconds: f32, what: &'static str) -> bool {
        let is_due = self.noted(what).is_none();
        if is_due {
            self.note(what, About::default(), seconds);
        }
        is_due
    }

    /// What they could not get at, they leave for a good while, and take another.
    pub fn shun(&mut self, target: impl Into<Target>) {
        self.note("shunned", About::target(target), 5.0 * GRUDGE);
    }

    pub fn shuns(&self, target: impl Into<Target>) -> bool {
        let target = Some(target.into());
        self.notes("shunned").any(|about| about.target == target)
    }
}

/// How far their stay has got.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Agenda {
    Arriving,
    Staying,
    Packed,
}
