//! Brings up some subject with whoever is beside them.

use content::{Id, Topic};
use model::{About, PersonId, Role, Utterance};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::ranking::Ranking;
use crate::reaction::{Percept, Reaction};
use crate::situation::Situation;

/// How many subjects cross their mind at a time.
const TRIES: usize = 5;
/// So many of the latest are not brought up again.
const COVERED: usize = 16;

#[derive(Clone, Serialize, Deserialize)]
pub struct SmallTalk {
    with: PersonId,
    subject: Id<Topic>,
}

fn cover(now: &mut Situation, subject: Id<Topic>) {
    let covered = &mut now.mind.memory.subjects;
    covered.insert(0, subject);
    covered.truncate(COVERED);
}

impl Behaviour for SmallTalk {
    const NAME: &'static str = "small_talk";
    const ABOUT: &'static str = "Brings up some subject with whoever is beside them";
    const PARTS: Parts = Parts::NONE;
    const FOR_GUESTS: bool = true;
    const EVERY: u32 = 4;
    const PAUSE: f32 = 20.0;
    const REACTIONS: &'static [Reaction] = &[Reaction::Noticing(|now, percept| {
        if let Percept::Heard(heard) = percept
            && now.tuning.news.subjects.contains(&heard.topic)
        {
            cover(now, heard.topic);
        }
    })];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        now.feels_like_talking(Self::NAME, 0.5).then_some(())?;
        let will_do = |other: &PersonId| {
            // Guests and those who put the festival on have different things on their minds.
            let is_alike = |role: Role| role.is_a_guest() == now.is_a_guest();
            now.body_of(*other).is_some_and(|it| it.role != Role::Player && is_alike(it.role))
                && !now.bond(*other).is_a_grudge()
        };
        let pull = |other: PersonId| now.bond(other).like + now.whim_of_the_moment(other.0);
        let with = now.company().filter(will_do).most_by(|it| pull(*it))?;
        let subjects = &now.tuning.news.subjects;
        let first = (now.roll("subject") * subjects.len() as f32) as usize;
        let subject = subjects.iter().copied().cycle().skip(first).take(TRIES).find(|topic| {
            !now.mind.memory.subjects.contains(topic)
                && now.has_words_for(Utterance {
                    topic: *topic,
                    to: Some(with),
                    about: About::default(),
                })
        })?;
        Offer::new(0.06, "company", Self { with, subject })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        now.say(self.subject.name()).to(self.with);
        cover(now, self.subject);
        Ok(())
    }
}
