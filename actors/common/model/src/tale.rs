//! How far the story has got. Only the actor `story` changes it.

mod berths;
mod calls;
mod cash_box;
mod lull;
mod naming;
mod old_tree;
mod projects;
mod reading;
mod shopping;
mod showing;
mod side_jobs;
mod tools;

use std::collections::{BTreeMap, BTreeSet};

use content::story::{Beat, Choice, Fact, Script};
use content::{Content, EventKind, Id, Member, Time};
use serde::{Deserialize, Serialize};

pub use self::calls::{Calls, Post};
pub use self::cash_box::{Booking, CashBox};
pub use self::lull::{Lull, Stir};
pub use self::projects::Charge;
pub use self::reading::Reading;
pub use self::shopping::{Basket, Supply};
pub use self::showing::{Decision, Errand, Offer, Title};
pub use self::tools::Tool;
use crate::clock::Tick;
use crate::roster::PersonId;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tale {
    /// Without it there is no story: no script opens, and the programme holds from the start.
    pub is_told: bool,
    /// It has come to the week of the festival.
    pub is_festival: bool,
    pub festival: crate::festival::Festival,
    /// Each of the cast, wherever they are.
    pub cast: BTreeMap<Id<Member>, PersonId>,
    /// The Monday from which `clock` counts, so that a late Sunday stays late.
    pub week: Time,
    pub facts: BTreeMap<Id<Fact>, f32>,
    pub cash_box: CashBox,
    /// The project that scripts call `picked`.
    pub picked: Option<Id<content::Project>>,
    pub basket: Basket,
    /// Read them through [`Self::charge`].
    pub charges: BTreeMap<Id<content::Project>, Charge>,
    /// How often each has happened: at all, and by a player.
    pub seen: BTreeMap<EventKind, [u32; 2]>,
    /// How often a player had done each when a goal that counts it anew was last set.
    pub marks: BTreeMap<EventKind, u32>,
    /// The floor that a script has playing.
    pub music: Option<Id<content::Floor>>,
    /// Those that are not built to the end, and keep no timetable.
    pub silent: BTreeSet<Id<content::Floor>>,
    /// When the player was last given something new, or slept.
    pub stirred: Time,
    /// When a player last saw each happen, and who did it.
    pub sights: BTreeMap<EventKind, (Tick, Option<PersonId>)>,
    /// When each script last ended.
    pub done: BTreeMap<Id<Script>, Time>,
    pub excused: BTreeSet<PersonId>,
    /// Where one of each kind has yet to be set up.
    pub wanted: BTreeMap<Id<content::ItemKind>, Id<content::story::Spot>>,
    #[serde(rename = "posts")]
    pub calls: Calls,
    /// At the big old tree.
    pub tree_jobs: BTreeMap<PersonId, content::TreeJob>,
    /// The scripts under way, the oldest first.
    pub threads: Vec<Thread>,
    /// The one of them that has the word.
    pub floor: Option<Id<Script>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thread {
    pub script: Id<Script>,
    /// The story waits for it. Any other is on the side.
    pub is_main: bool,
    /// The beat that it is at, after those that have played the script which that is in.
    pub stack: Vec<Cursor>,
    pub step: Step,
    pub since: Tick,
    pub them: Option<PersonId>,
    pub skips: Skipping,
}

/// It ends with the talk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skipping {
    Nothing,
    /// Up to the next question.
    Lines,
    /// And the first choice is taken at each.
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cursor {
    pub script: Id<Script>,
    pub beat: Id<Beat>,
    /// It serves if a later version of the script has no beat of that name.
    pub index: usize,
}

/// The part of a beat that is being played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Waiting,
    Fading,
    /// Behind the title, or until the effects have shown.
    Settling,
    Goal,
    Meeting,
    /// So many of the beat's lines have been begun, or of those after a choice.
    Lines(Option<Id<Choice>>, usize),
    Asking,
    /// The player says what they have picked.
    Answering(Id<Choice>),
    Leaving,
}

/// What a player can do to the telling itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// So many more of a ware go on the shopping list, or fewer.
    Amend(Id<content::story::Ware>, i8),
    /// They hand that back.
    HandBack,
    /// They have read the line.
    Next,
    /// Up to the next question or, at one, all the rest of the talk.
    Skip,
}

impl Cursor {
    /// At the beat of a script that comes `index`th, if it has so many.
    pub fn at(script: Id<Script>, index: usize, content: &Content) -> Option<Self> {
        let (beat, _) = content.story.scripts.get(script)?.beats.iter().nth(index)?;
        Some(Self { script, beat, index })
    }

    /// In the script as it is now, which may have gained or lost beats since a save.
    fn found_in(self, content: &Content) -> Self {
        let script = content.story.scripts.get(self.script);
        Self {
            index: script.and_then(|it| it.beats.position(self.beat)).unwrap_or(self.index),
            ..self
        }
    }

    pub fn beat(self, content: &Content) -> Option<&Beat> {
        content.story.scripts.get(self.script)?.beats.get(self.beat)
    }
}

impl Thread {
    pub fn cursor(&self) -> Option<Cursor> {
        self.stack.last().copied()
    }
}

impl Tale {
    pub fn fact(&self, name: &str) -> f32 {
        self.facts.get(&Id::new(name)).copied().unwrap_or_default()
    }

    /// How often something has happened.
    pub fn times(&self, kind: EventKind) -> u32 {
        self.seen.get(&kind).map_or(0, |counts| counts[0])
    }

    pub fn times_by_a_player(&self, kind: EventKind) -> u32 {
        self.seen.get(&kind).map_or(0, |counts| counts[1])
    }

    /// The crew have only just come, and see to their things before any other job.
    pub fn is_arriving(&self) -> bool {
        self.is_told && self.fact("arriving") > 0.0
    }

    /// For a loaded game. With the content that it was saved with, this changes nothing.
    pub fn refit(&mut self, content: &Content) {
        let cursors = self.threads.iter_mut().flat_map(|it| &mut it.stack);
        cursors.for_each(|cursor| *cursor = cursor.found_in(content));
    }

    /// The script that the story began with, if it still runs and the content has lost it.
    pub fn main_line_missing_from(&self, content: &Content) -> Option<Id<Script>> {
        let main = self.threads.iter().find(|it| it.is_main)?.script;
        content.story.scripts.get(main).is_none().then_some(main)
    }

    /// The thread that has the word.
    pub fn speaking(&self) -> Option<&Thread> {
        self.threads.iter().find(|it| Some(it.script) == self.floor)
    }

    /// A script has the word, and is not just waiting for somebody to come.
    pub fn is_in_a_talk(&self) -> bool {
        self.speaking().is_some_and(|it| it.step != Step::Meeting)
    }

    /// Whether one that opens, or has a row, may begin.
    pub fn may_begin(&self, id: Id<Script>, script: &Script, now: Time) -> bool {
        let is_due = |ended: &Time| script.again.is_some_and(|it| now.hours_since(*ended) >= it);
        self.is_told
            && self.done.get(&id).is_none_or(is_due)
            && self.threads.iter().all(|it| it.script != id)
    }
}
