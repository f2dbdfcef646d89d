//! `--autoplay`: a bot that plays by a player's commands, and knows only the snapshot.

use clap::ValueEnum;
use content::Answer;
use model::{Command, PlayerId, Snapshot, Utterance};
use serde::Serialize;

/// The seconds that it takes over a question.
const READING: f32 = 4.0;

#[derive(Clone, Copy, Debug, ValueEnum, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Autoplay {
    /// Says no to whatever is asked, and does nothing else
    Idle,
}

impl Autoplay {
    pub fn command(self, player: PlayerId, snapshot: &Snapshot) -> Option<Command> {
        match self {
            Self::Idle => decline(player, snapshot).map(Command::Say),
        }
    }
}

/// The answer to a question that it has just read.
fn decline(player: PlayerId, snapshot: &Snapshot) -> Option<Utterance> {
    let (me, _) = snapshot.world.player(player)?;
    let talk = &snapshot.content.talk;
    let asked = snapshot.story.tale.speaking().map(|it| it.since.plus_seconds(READING));
    if let Some(decision) =
        snapshot.reading().decision().filter(|_| asked == Some(snapshot.clock.tick))
    {
        return Some(Utterance::new(decision.offers.last()?.topic.name()));
    }
    let mut open = snapshot.people.dialogues.questions.iter().filter(|it| it.said.to == Some(me));
    let question = open.find(|it| it.since.plus_seconds(READING) == snapshot.clock.tick)?;
    let answers = &talk.get(question.said.topic)?.answers;
    let no = answers.iter().find(|it| talk[**it].means == Some(Answer::No));
    let topic = *no.or(answers.last())?;
    Some(Utterance { topic, to: Some(question.from), about: question.said.about })
}
