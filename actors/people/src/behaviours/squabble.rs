//! Has it out with somebody: over a misdeed, or because they cannot stand each other.

use content::{EventKind, Id, Impression, Topic};
use model::{About, Pace, PersonId, Role};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Pending};
use crate::behaviours::hear_out;
use crate::claims::Claim;
use crate::news::Deed;
use crate::notes;
use crate::reaction::{Heard, Percept, Reaction};
use crate::situation::Situation;
use crate::steps::{Approach, Ask};

/// Metres from which they go over, and within which a foe gets on their nerves.
const WALK: f32 = 18.0;
const TOO_CLOSE: f32 = 5.0;
/// The courage that it takes, less their annoyance.
const NERVE: f32 = 0.6;
const BEARABLE: f32 = 0.27;
const MOST_ROUNDS: u8 = 3;
/// The seconds for which they are too sore to make it up, and for which it is on their mind.
const SORE: f32 = 150.0;
const UNSETTLED: f32 = 2400.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Squabble {
    with: PersonId,
    over: Option<Id<Deed>>,
    topic: Id<Topic>,
    approach: Approach,
    ask: Ask,
    rounds: u8,
}

/// A small thing gets only to the orderly and the irritable, and less so from a friend.
fn offence(deed: &Deed, doer: PersonId, now: &Situation) -> f32 {
    let temper = now.mind.feelings.annoyed + 0.35 * now.traits.care + 0.15 * now.traits.pride;
    temper - 3.0 * deed.impression.like - 0.3 * now.bond(doer).like
}

fn fall_out(now: &mut Situation, with: PersonId) {
    now.note(notes::SORE, About::person(with), SORE);
    now.note(notes::FELL_OUT, About::person(with), UNSETTLED);
}

/// A reproach is any topic that may be answered with `own_up`.
fn is_reproached(now: &mut Situation, heard: Heard) -> Option<()> {
    let answers = &now.content().talk.get(heard.topic)?.answers;
    answers.iter().find(|it| it.name() == "own_up")?;
    hear_out::is_addressed(now, heard.from);
    let defiance = now.traits.pride + now.mind.feelings.drunk + 0.5 * now.mind.feelings.annoyed;
    let gives_in = defiance + 0.3 * now.luck.f32() < 0.35 + 0.5 * now.bond(heard.from).like;
    if gives_in {
        now.mind.feelings.esteem = -1.0;
        now.forget(notes::FELL_OUT);
    } else {
        fall_out(now, heard.from);
    }
    now.say(if gives_in { "own_up" } else { "retort" }).to(heard.from);
    Some(())
}

impl Behaviour for Squabble {
    const NAME: &'static str = "squabble";
    const ABOUT: &'static str = "Has it out with somebody, over a misdeed or an old grudge";
    const COMMITMENT: f32 = 0.35;
    const EVERY: u32 = 8;
    const PAUSE: f32 = 1200.0;
    const REACTIONS: &'static [Reaction] = &[
        Reaction::Noticing(|now, percept| {
            if let Percept::Heard(heard) = percept {
                is_reproached(now, heard);
            }
        }),
        Reaction::to_choice(
            "keep_the_peace",
            |now, _| now.current.is(Self::NAME).then(About::default),
            |now, _| now.note("calmed", About::default(), 10.0),
        ),
    ];
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let annoyed = now.mind.feelings.annoyed;
        (now.traits.courage + annoyed >= NERVE && now.noted(notes::SORE).is_none()).then_some(())?;
        let grievance = now.recollections().find_map(|(it, deed)| {
            let is_due = deed.is_a_misdeed()
                && offence(deed, it.who, now) > BEARABLE
                && it.is_news_to(it.who);
            let is_to_hand = is_due && now.is_within(WALK, it.who) && now.is_at_ease(it.who);
            Some((it.who, Some(it.deed), deed.reminder.filter(|_| is_to_hand)?))
        });
        let grudge = || {
            (now.whim(Self::NAME) < 0.12 + annoyed + 0.5 * now.mind.feelings.drunk).then_some(())?;
            let foe = now.nearest_person(TOO_CLOSE, |other, body| {
                body.role == Role::Crew && now.bond(other).is_a_grudge() && now.is_at_ease(other)
            })?;
            Some((foe, None, Id::new("needle")))
        };
        let (with, over, topic) = grievance.or_else(grudge)?;
        now.has_words_for(*model::Utterance::new(topic.name()).to(with)).then_some(())?;
        let (approach, ask) = Default::default();
        let want = 0.55 + 0.25 * now.traits.courage + 0.1 * annoyed;
        Offer::new(want, "cross", Self { with, over, topic, approach, ask, rounds: 0 })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let with = self.with;
        self.over.take().into_iter().for_each(|deed| now.has_told(with, (deed, with)));
        self.approach.step(now, with, Pace::Walk)?;
        // A retort would take the place of what the other has to say to the player.
        let talk = now.snapshot.people.dialogues.conversation_of(with);
        if now.noted("calmed").is_some() || talk.is_some_and(|it| it.with == with) {
            return Ok(());
        }
        if self.ask.step(now, self.topic.name(), with, About::default())? {
            now.say("let_it_go").to(with);
            now.forget(notes::FELL_OUT);
            return Ok(());
        }
        if self.rounds == 0 {
            now.report_of(EventKind::Squabbled, Some(with), None);
            now.take_to_heart(Impression { commitment: -0.02, ..Impression::default() }, None);
        }
        fall_out(now, with);
        self.rounds += 1;
        if self.rounds >= MOST_ROUNDS || now.traits.pride + now.mind.feelings.annoyed < 0.4 {
            now.say("last_word").to(with);
            return Ok(());
        }
        (self.topic, self.ask) = (Id::new("quarrel"), Ask::default());
        Err(Pending::NotYet)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::sole(Self::NAME))
    }
}
