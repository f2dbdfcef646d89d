//! `talk/`: what there is to say. A topic is what is meant, and its lines are the ways to put it.

mod lines;

use serde::{Deserialize, Serialize};

pub use self::lines::{Blank, Line, Lines, Occasion, When};
use crate::Content;
use crate::catalog::Id;
use crate::error::{Fault, between};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    pub lines: Lines,
    #[serde(default)]
    pub volume: Volume,
    pub gesture: Option<Gesture>,
    /// As the answer to a question.
    pub means: Option<Answer>,
    /// What hearing it does to the one who is spoken to.
    #[serde(default)]
    pub effects: Impression,
    /// They come back with one of these.
    #[serde(default)]
    pub replies: Vec<Id<Topic>>,
    /// What a player who is asked this may answer.
    #[serde(default)]
    pub answers: Vec<Id<Topic>>,
    /// Its row in a player's menu, which becomes the text `choice.TOPIC`.
    pub choice: Option<String>,
    #[serde(default)]
    pub page: Page,
    /// The talk menu stays open after this choice, as it does after all on the page `chat`.
    #[serde(default)]
    pub goes_on: bool,
    /// It tells a player something, so the stalest line serves when none is fresh.
    #[serde(default)]
    pub never_silent: bool,
    /// Its row is offered for somebody who is asleep, as no other is.
    #[serde(default)]
    pub to_sleepers: bool,
    /// It is a line of a script, which is said whatever else is.
    #[serde(skip)]
    pub is_scripted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Volume {
    Murmur,
    #[default]
    Talk,
    Shout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gesture {
    Wave,
    Shrug,
    /// At the place, the thing or the person that is spoken of.
    Point,
    Nod,
    Shake,
    Beckon,
    Laugh,
    Scold,
    /// An open hand, held out.
    Offer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Yes,
    No,
}

/// Where in a player's menus a choice stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Page {
    #[default]
    First,
    Festival,
    Work,
    Things,
    Chat,
    Shout,
    Touch,
}

/// What something does to whoever hears or sees it. Each change is from -1 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Impression {
    /// For the one who said or did it.
    pub like: f32,
    pub spirits: f32,
    pub annoyed: f32,
    pub commitment: f32,
}

impl Volume {
    /// How far it carries when all is quiet.
    pub fn metres(self) -> f32 {
        match self {
            Self::Murmur => 4.0,
            Self::Talk => 10.0,
            Self::Shout => 35.0,
        }
    }
}

impl Impression {
    pub fn times(self, share: f32) -> Self {
        let Self { like, spirits, annoyed, commitment } = self;
        let [like, spirits, annoyed, commitment] =
            [like, spirits, annoyed, commitment].map(|it| it * share);
        Self { like, spirits, annoyed, commitment }
    }

    pub fn check(self) -> Result<(), Fault> {
        let Self { like, spirits, annoyed, commitment } = self;
        [(like, "like"), (spirits, "spirits"), (annoyed, "annoyed"), (commitment, "commitment")]
            .into_iter()
            .try_for_each(|(by, field)| between(by, format_args!("effects.{field}"), -1.0, 1.0))
    }
}

impl Topic {
    pub(crate) fn scripted(text: &str) -> Self {
        Self { lines: Lines::only(text), is_scripted: true, ..Self::default() }
    }

    pub fn keeps_the_talk_going(&self) -> bool {
        self.goes_on || self.page == Page::Chat
    }

    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        self.effects.check()?;
        self.replies.iter().try_for_each(|id| content.talk.find(*id, "replies").map(drop))?;
        for id in &self.answers {
            let has_a_row = content.talk.find(*id, "answers")?.choice.is_some();
            crate::require(
                has_a_row,
                "answers",
                format_args!("not name `{id}`, which has no `choice`"),
            )?;
        }
        self.lines.check(content).map_err(|fault| fault.within("lines"))
    }
}
