//! Who has the word: gives what people mean a line and a time, and brings it to their listeners.

mod dialogues;
mod wording;

pub use dialogues::turning_to_greet;

use std::collections::BTreeMap;

use content::{Answer, EventKind, Id, Line, Volume};
use model::{
    About, Body, Dialogues, Event, Outbox, PersonId, Role, Snapshot, Speech, Tick, Utterance,
};
use serde::{Deserialize, Serialize};

use crate::cells::Cells;
use crate::mind::Mind;
use crate::notes;
use crate::ranking::Ranking;
use crate::reaction::Heard;
use crate::situation::Situation;

/// The seconds before a line may be said again, by anybody.
const STALE: f32 = 600.0;
/// The seconds that any line takes, and more for each letter.
const SPEAKING: (f32, f32) = (1.3, 0.055);
/// The share of that after which it is understood, and the seconds for a shout or a player's choice.
const GIST: (f32, f32) = (0.85, 0.5);
/// Metres within which nobody makes a mere remark while another speaks.
const INTERRUPTING: f32 = 5.0;
/// The seconds for which an answer is kept in mind.
const ANSWER_KEPT: f32 = 4.0;
/// The seconds between two answers to one shout.
const IN_TURN: f32 = 1.1;
/// The seconds for which what has been said can still be read.
const ECHO: f32 = 1.5;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Talk {
    pub speech: Vec<Speech>,
    #[serde(default)]
    pub dialogues: Dialogues,
    /// When each of the lines that are stale was said.
    said: BTreeMap<Id<Line>, Tick>,
}

impl Talk {
    pub fn speak(
        &mut self,
        (who, mind): (PersonId, &Mind),
        said: Utterance,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) -> Option<()> {
        let (now, world) = (snapshot.clock.tick, &snapshot.world);
        let (topic, body) = (snapshot.content.talk.get(said.topic)?, world.bodies.get(who)?);
        let is_near = |other, metres| {
            world.bodies.get(other).is_some_and(|it: &Body| it.feet.distance(body.feet) < metres)
        };
        let cuts_in =
            topic.volume == Volume::Shout || body.role == Role::Player || topic.is_scripted;
        // Two of their behaviours may have the same thing to say in one thought.
        let is_its_twin = |it: &Speech| it.who == who && it.said == said && it.since == now;
        (!self.speech.iter().any(is_its_twin)).then_some(())?;
        // Nobody chatters through a meeting.
        let is_in_a_scene = snapshot.story.tale.floor.is_some()
            && world.players.iter().any(|it| is_near(*it, Volume::Talk.metres()));
        let answers_a_player =
            said.to.is_some_and(|it| self.dialogues.conversation_of(it).is_some());
        (cuts_in || !is_in_a_scene || answers_a_player).then_some(())?;
        let is_overheard = world.players.iter().any(|it| is_near(*it, topic.volume.metres()));
        let has_words = is_overheard || !body.role.is_a_guest();
        if !cuts_in && said.to.is_none() {
            let interrupts = |it: &Speech| now < it.until && is_near(it.who, INTERRUPTING);
            (has_words && !self.speech.iter().any(interrupts)).then_some(())?;
        }
        if body.role == Role::Player && topic.choice.is_some() {
            self.cut_short(said.to, who, now);
        }
        let since = self.make_way(who, cuts_in, now);
        let since = if cuts_in && !topic.is_scripted {
            self.turn_to_answer(said, since, snapshot)
        } else {
            since
        };
        self.said.retain(|_, tick| now.seconds_since(*tick) < STALE);
        let speaker = wording::Speaker { who, mind, body, said, snapshot };
        let line = has_words.then(|| speaker.line(topic, is_overheard, &self.said)).flatten();
        let line_or_stalest = || line.or_else(|| speaker.stalest(topic, &self.said));
        dialogues::hear(&mut self.dialogues, (who, said, since), line_or_stalest, snapshot);
        let must_tell = topic.never_silent && said.to.is_some_and(|it| world.players.contains(&it));
        let line = if must_tell || topic.is_scripted { line_or_stalest() } else { line };
        self.said.extend(line.map(|line| (line, since)));
        let letters = line.map_or(0, |it| snapshot.content.texts.get(it.name()).chars().count());
        let seconds = SPEAKING.0 + SPEAKING.1 * letters as f32;
        let understood = since.plus_seconds(if cuts_in { GIST.1 } else { GIST.0 * seconds });
        let until = since.plus_seconds(seconds);
        self.speech.push(Speech { who, said, line, since, understood, until });
        if has_words {
            let what = Some(said.topic.cast());
            outbox.events.push(Event {
                kind: EventKind::Said,
                who: Some(who),
                whom: said.to,
                what,
            });
        }
        Some(())
    }

    pub fn hush(&mut self, who: PersonId, now: Tick) {
        self.make_way(who, true, now);
    }

    /// The tick at which they can begin.
    fn make_way(&mut self, who: PersonId, cuts_in: bool, now: Tick) -> Tick {
        let theirs = self.speech.iter_mut().filter(|it| it.who == who);
        theirs.fold(now, |free, it| {
            if cuts_in {
                (it.until, it.understood) = (now, it.understood.min(now.plus(1)));
            }
            free.max(it.until)
        })
    }

    /// A player who picks the next thing to say has heard enough of the last answer.
    fn cut_short(&mut self, speaker: Option<PersonId>, player: PersonId, now: Tick) {
        let theirs = self.speech.iter_mut().filter(|it| Some(it.who) == speaker);
        theirs.filter(|it| it.said.to == Some(player)).for_each(|it| it.until = it.until.min(now));
    }

    /// Those who shout back at a player do so one after the other.
    fn turn_to_answer(&self, said: Utterance, since: Tick, snapshot: &Snapshot) -> Tick {
        let player = said.to.filter(|it| snapshot.world.players.contains(it));
        let others = self.speech.iter().filter(|it| player.is_some() && it.said.to == player);
        others.map(|it| it.since.plus_seconds(IN_TURN)).fold(since, Tick::max)
    }

    /// Who understands what in this tick.
    pub fn listen(&mut self, cells: &Cells, snapshot: &Snapshot) -> Vec<(PersonId, Heard)> {
        let now = snapshot.clock.tick;
        self.speech.retain(|it| now <= it.until.max(it.understood).plus_seconds(ECHO));
        let understood = self.speech.iter().filter(|it| it.understood == now);
        understood.filter_map(|speech| listeners(speech, cells, snapshot)).flatten().collect()
    }
}

fn listeners(
    speech: &Speech,
    cells: &Cells,
    snapshot: &Snapshot,
) -> Option<Vec<(PersonId, Heard)>> {
    let (from, Utterance { topic, to, about }) = (speech.who, speech.said);
    let at = snapshot.world.bodies.get(from)?.at();
    let volume = speech.volume(snapshot);
    let away = |it: &(PersonId, &Body)| it.1.at().distance(at);
    let near = cells.within(volume.metres(), at, &snapshot.world);
    let meant = near.filter(|it| it.0 != from && to.is_none_or(|to| to == it.0));
    let near: Vec<_> =
        meant.filter(|it| away(it) < model::earshot(volume, *it, snapshot)).collect();
    let nearest = near.iter().least_by(|it| away(it))?.0;
    let heard = |who| (who, Heard { from, topic, about, is_for_them: who == nearest });
    Some(near.into_iter().map(|(who, _)| heard(who)).collect())
}

impl Situation<'_> {
    /// Whether a line for it fits them and is fresh.
    pub fn has_words_for(&self, said: Utterance) -> bool {
        let Self { who, body, .. } = *self;
        let speaker =
            wording::Speaker { who, mind: self.mind, body, said, snapshot: self.snapshot };
        let is_overheard = self.player_within(Volume::Talk.metres()).is_some();
        let topic = self.content().talk.get(said.topic);
        topic.and_then(|topic| speaker.line(topic, is_overheard, &self.talk.said)).is_some()
    }
}

/// What the topic's own entry says of hearing it.
pub fn take_to_heart(heard: Heard, now: &mut Situation) {
    let Some(topic) = now.content().talk.get(heard.topic).filter(|_| heard.is_for_them) else {
        return;
    };
    now.take_to_heart(topic.effects, Some(heard.from));
    if let Some(answer) = topic.means {
        let note = if answer == Answer::Yes { notes::HEARD_YES } else { notes::HEARD_NO };
        now.note(note, About::person(heard.from), ANSWER_KEPT);
    }
    if let Some(reply) = now.luck.choice(&topic.replies) {
        now.say(reply.name()).to(heard.from).about(heard.about);
    }
}
