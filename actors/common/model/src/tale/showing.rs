//! What the scripts under way put before a player.

use content::story::{Beat, Mark, Script};
use content::{Id, Tag, Task, Topic};
use glam::Vec3;

use super::{Cursor, Reading, Step, Thread, Tool};
use crate::roster::PersonId;
use crate::speech::Speech;

/// A goal that the player has been set.
#[derive(Clone, Debug, PartialEq)]
pub struct Errand {
    pub cursor: Cursor,
    pub is_main: bool,
    pub hint: String,
    pub mark: Option<Mark>,
    pub at: Option<Vec3>,
    pub task: Option<Id<Task>>,
    pub talk: Option<Id<Script>>,
    /// What the task takes, while the player has none in hand.
    pub tool: Option<Tool>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub cursor: Cursor,
    pub question: String,
    pub offers: Vec<Offer>,
}

/// The player picks it by saying its topic.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub topic: Id<Topic>,
    pub row: String,
    pub means: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Title {
    pub text: String,
    /// How much of the picture it hides, from 0 to 1.
    pub cover: f32,
}

impl Title {
    /// The seconds in which it fades in, and out again; and those for which it stands in all after it is in.
    pub const FADE: f32 = 0.7;
    pub const STANDS: f32 = 3.5;
}

impl<'a> Reading<'a> {
    pub fn of(self, thread: &Thread) -> Self {
        Self { them: thread.them, ..self }
    }

    fn under_way(self) -> impl Iterator<Item = (&'a Thread, Cursor, &'a Beat)> {
        self.tale.threads.iter().filter_map(move |thread| {
            let cursor = thread.cursor()?;
            Some((thread, cursor, cursor.beat(&self.snapshot.content)?))
        })
    }

    /// Those of this place, the oldest first.
    pub fn errands(self) -> impl Iterator<Item = Errand> {
        self.under_way().filter_map(move |(thread, cursor, beat)| {
            let content = &self.snapshot.content;
            let is_here = content.story.scripts.get(thread.script)?.place == content.place;
            let goal = beat
                .goal
                .as_ref()
                .filter(|_| thread.step == Step::Goal && (thread.is_main || is_here))?;
            let (reading, key) = (self.of(thread), Script::key("hint", cursor.script, cursor.beat));
            let at = reading.berth_for(goal).or_else(|| reading.point(goal.at?));
            let (goal, at) = reading.as_it_stands(goal, at);
            Some(Errand {
                cursor,
                is_main: thread.is_main,
                hint: reading.text(&key),
                mark: goal.at,
                at,
                task: goal.task,
                talk: goal.talk,
                tool: goal.task.and_then(|task| self.tool_for(task)),
            })
        })
    }

    pub fn decision(self) -> Option<Decision> {
        let asks = |it: &Thread| it.step == Step::Asking && Some(it.script) == self.tale.floor;
        let (thread, cursor, beat) = self.under_way().find(|it| asks(it.0))?;
        let reading = self.of(thread);
        let offered = beat.ask.iter().filter(|(_, it)| reading.allows(it.only_if.as_ref()));
        let offers = offered.map(|(choice, it)| {
            let topic = Script::choice_of(cursor.script, cursor.beat, choice);
            let means = it.means.as_ref().map(|_| reading.text(&format!("means.{topic}")));
            Offer { topic, row: reading.text(&format!("choice.{topic}")), means }
        });
        let question = reading.text(&Script::key("question", cursor.script, cursor.beat));
        Some(Decision { cursor, question, offers: offers.collect() })
    }

    pub fn title(self) -> Option<Title> {
        self.under_way().find_map(|(thread, cursor, beat)| {
            let seconds = self.snapshot.clock.tick.seconds_since(thread.since);
            let cover = match thread.step {
                Step::Fading if self.tale.floor == Some(thread.script) => seconds,
                Step::Settling => Title::STANDS - seconds,
                _ => return None,
            };
            let key =
                beat.title.as_ref().map(|_| Script::key("title", cursor.script, cursor.beat))?;
            Some(Title {
                text: self.of(thread).text(&key),
                cover: (cover / Title::FADE).clamp(0.0, 1.0),
            })
        })
    }

    /// The line of a script that is being said.
    pub fn line(self) -> Option<&'a Speech> {
        let Self { snapshot, .. } = self;
        snapshot
            .people
            .speech
            .iter()
            .rfind(|it| it.is_going_on(snapshot.clock.tick) && it.is_scripted(snapshot))
    }

    /// The notebook's, each with its page.
    pub fn notes(self) -> impl Iterator<Item = (Id<Tag>, String)> {
        self.note_keys().map(move |(page, key)| (page, self.text(&key)))
    }

    /// The same by the keys of their texts, which stay the same while the figures in them change.
    pub fn note_keys(self) -> impl Iterator<Item = (Id<Tag>, String)> {
        let scripts = self.snapshot.content.story.scripts.iter().filter(move |_| self.tale.is_told);
        scripts.flat_map(move |(id, script)| {
            let held = script.notes.iter().filter(move |(_, note)| self.holds(&note.only_if));
            held.map(move |(name, note)| (note.page, Script::key("note", id, name)))
        })
    }

    /// The scripts that a player could begin by a word with somebody.
    pub fn rows(self, to: PersonId) -> impl Iterator<Item = Id<Script>> {
        let (reading, content) = (Self { them: Some(to), ..self }, &self.snapshot.content);
        content.story.scripts.iter().filter_map(move |(id, script)| {
            let row = script
                .row
                .as_ref()
                .filter(|_| self.tale.floor.is_none() && script.place == content.place)?;
            let is_open = self.tale.may_begin(id, script, self.snapshot.clock.time);
            (is_open
                && reading.people(row.to).contains(&to)
                && reading.allows(row.only_if.as_ref()))
            .then_some(id)
        })
    }
}
