//! What somebody has seen others do, or been told of, and who else knows.

use content::{Id, Time};
use model::PersonId;
use serde::{Deserialize, Serialize};

use crate::news::Deed;
use crate::situation::Situation;

/// With more, the oldest is forgotten.
const MOST: usize = 24;
/// Of those who are known to know. In a crowd nobody keeps count.
const MOST_IN_THE_KNOW: usize = 16;
/// The share of an impression that hearsay leaves, from somebody who is fully trusted.
const HEARSAY: f32 = 0.6;
/// Game hours after which the same deed by the same person makes an impression again.
const AFRESH: f32 = 2.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recollection {
    pub deed: Id<Deed>,
    pub who: PersonId,
    pub when: Time,
    /// Who told them, unless they saw it.
    pub source: Option<PersonId>,
    /// Those whom they need not tell. The doer is among them once it has been brought up.
    in_the_know: Vec<PersonId>,
}

impl Recollection {
    pub fn is_news_to(&self, other: PersonId) -> bool {
        self.in_the_know.len() < MOST_IN_THE_KNOW && !self.in_the_know.contains(&other)
    }
}

impl<'a> Situation<'a> {
    /// The latest first. The forgetful keep them for half as long as others.
    pub fn recollections(&self) -> impl Iterator<Item = (&Recollection, &'a Deed)> {
        let (deeds, time) = (&self.tuning.news.deeds, self.snapshot.clock.time);
        let retention = 1.0 - 0.5 * self.traits.forgetful;
        let all = self.mind.memory.recollections.iter().rev();
        all.filter_map(move |it| Some((it, deeds.get(it.deed)?)))
            .filter(move |(it, deed)| time.hours_since(it.when) < deed.hours * retention)
    }

    /// False if they knew already. `present` are those who have learnt of it with them.
    pub fn remember(
        &mut self,
        (deed, who): (Id<Deed>, PersonId),
        source: Option<PersonId>,
        present: impl Iterator<Item = PersonId>,
    ) -> bool {
        let when = self.snapshot.clock.time;
        let is_it = |it: &Recollection| (it.deed, it.who) == (deed, who);
        let is_stale = |it: &Recollection| source.is_none() && when.hours_since(it.when) > AFRESH;
        if self.recollections().any(|(it, _)| is_it(it) && !is_stale(it)) {
            present.for_each(|other| self.has_told(other, (deed, who)));
            return false;
        }
        let in_the_know =
            present.filter(|other| *other != who).take(MOST_IN_THE_KNOW - 4).collect();
        let all = &mut self.mind.memory.recollections;
        all.retain(|it| !is_it(it));
        all.push(Recollection { deed, who, when, source, in_the_know });
        all.drain(..all.len().saturating_sub(MOST));
        let trust = |teller| HEARSAY * (0.5 + self.bond(teller).like).clamp(0.0, 1.0);
        let impression = self.tuning.news.deeds[deed].impression;
        self.take_to_heart(impression.times(source.map_or(1.0, trust)), Some(who));
        true
    }

    pub fn has_told(&mut self, other: PersonId, of: (Id<Deed>, PersonId)) {
        let mut all = self.mind.memory.recollections.iter_mut();
        let known = all.find(|it| (it.deed, it.who) == of && it.is_news_to(other));
        known.into_iter().for_each(|it| it.in_the_know.push(other));
    }
}
