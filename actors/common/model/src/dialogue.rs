//! What players may say now: to somebody they talk with, to somebody who has asked, and aloud.

use content::{Id, Line};
use serde::{Deserialize, Serialize};

use crate::clock::Tick;
use crate::roster::PersonId;
use crate::speech::Utterance;

/// Those that a key says, and that minds know by name.
pub mod topics {
    /// From a player to somebody, it opens a [`super::Conversation`].
    pub const HELLO: &str = "hello";
    pub const GOODBYE: &str = "goodbye";
    pub const CALL_OVER: &str = "call_over";
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Dialogues {
    /// At most one for each player.
    pub conversations: Vec<Conversation>,
    /// The oldest first.
    pub questions: Vec<Question>,
    /// Each with the player who may shout it.
    pub shouts: Vec<(PersonId, Utterance)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Conversation {
    pub player: PersonId,
    pub with: PersonId,
    pub choices: Vec<Utterance>,
}

/// To a player, who may give one of its topic's `answers`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Question {
    pub from: PersonId,
    pub said: Utterance,
    pub line: Option<Id<Line>>,
    pub since: Tick,
}

impl Dialogues {
    /// Of a player, or of the one whom they talk with.
    pub fn conversation_of(&self, who: PersonId) -> Option<&Conversation> {
        self.conversations.iter().find(|it| it.player == who || it.with == who)
    }

    pub fn questions_to(&self, player: PersonId) -> impl Iterator<Item = &Question> {
        self.questions.iter().filter(move |it| it.said.to == Some(player))
    }

    pub fn shouts_of(&self, player: PersonId) -> impl Iterator<Item = Utterance> {
        self.shouts.iter().filter(move |it| it.0 == player).map(|it| it.1)
    }
}
