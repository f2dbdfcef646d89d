//! Tells somebody what a third person has done.

use content::{Id, Impression};
use model::{About, PersonId, Utterance};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::news::Deed;
use crate::reaction::{Heard, Percept, Reaction};
use crate::situation::Situation;

/// Metres within which the one who is spoken of might overhear.
const BEHIND_THEIR_BACK: f32 = 7.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Gossip {
    to: PersonId,
    of: (Id<Deed>, PersonId),
}

impl Gossip {
    /// The latest that they know and the other does not. They keep quiet about the faults of one they love.
    pub fn to(to: PersonId, now: &Situation) -> Option<Self> {
        let mut all = now.recollections().filter(|(it, deed)| {
            let said = Utterance { topic: deed.gossip, to: Some(to), about: About::person(it.who) };
            let is_loyal = deed.is_a_misdeed() && now.bond(it.who).is_love();
            let is_safe = !deed.is_a_misdeed() || !now.is_within(BEHIND_THEIR_BACK, it.who);
            it.who != to && it.is_news_to(to) && !is_loyal && is_safe && now.has_words_for(said)
        });
        all.next().map(|(it, _)| Self { to, of: (it.deed, it.who) })
    }

    pub fn tell(&self, now: &mut Situation) {
        if let Some(deed) = now.tuning.news.deeds.get(self.of.0) {
            now.say(deed.gossip.name()).to(self.to).about(About::person(self.of.1));
            now.has_told(self.to, self.of);
        }
    }
}

fn is_asked(now: &mut Situation, heard: Heard) {
    match Gossip::to(heard.from, now).filter(|_| !now.bond(heard.from).is_a_grudge()) {
        Some(gossip) => gossip.tell(now),
        None => _ = now.say("no_news").to(heard.from),
    }
}

fn is_told(now: &mut Situation, heard: Heard) -> Option<()> {
    let (id, deed) = now.tuning.news.deeds.iter().find(|(_, it)| it.gossip == heard.topic)?;
    let doer = heard.about.person.filter(|it| *it != now.who)?;
    let is_theirs = now.bond(doer).like > now.bond(heard.from).like.max(0.55);
    let is_new = now.remember((id, doer), Some(heard.from), std::iter::once(heard.from));
    let reply = match deed.impression.like {
        _ if !is_new => "news_is_old",
        ..0.0 if is_theirs => {
            now.take_to_heart(
                Impression { like: -0.03, ..Impression::default() },
                Some(heard.from),
            );
            "news_is_unfair"
        }
        ..0.0 => "news_is_bad",
        0.0 if deed.impression.spirits < 0.0 => "news_is_sad",
        0.0 => "news_is_odd",
        _ => "news_is_good",
    };
    now.say(reply).to(heard.from).about(heard.about);
    Some(())
}

impl Behaviour for Gossip {
    const NAME: &'static str = "gossip";
    const ABOUT: &'static str = "Passes on what they have seen somebody do, or have heard of";
    const PARTS: Parts = Parts::NONE;
    const FOR_GUESTS: bool = true;
    const EVERY: u32 = 4;
    const PAUSE: f32 = 40.0;
    const REACTIONS: &'static [Reaction] = &[
        Reaction::to_choice("any_news", |_, _| Some(About::default()), is_asked),
        Reaction::Noticing(|now, percept| {
            if let Percept::Heard(heard) = percept {
                is_told(now, heard);
            }
        }),
    ];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let has_some = !now.mind.memory.recollections.is_empty();
        (has_some && now.feels_like_talking(Self::NAME, 0.35)).then_some(())?;
        Offer::new(0.08, "news", now.company().find_map(|other| Self::to(other, now))?)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.tell(now);
        Ok(())
    }
}
