//! Brings up with somebody what that person did earlier, in thanks or in jest.

use content::Id;
use model::{PersonId, Utterance};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending};
use crate::news::Deed;
use crate::situation::Situation;

/// Game hours that must have passed.
const LATER: f32 = 0.7;
/// In metres.
const NEAR: f32 = 4.5;

#[derive(Clone, Serialize, Deserialize)]
pub struct Remind {
    of: (Id<Deed>, PersonId),
}

impl Behaviour for Remind {
    const NAME: &'static str = "remind";
    const ABOUT: &'static str = "Thanks or teases somebody for what they did earlier";
    const PARTS: Parts = Parts::NONE;
    const PAUSE: f32 = 60.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let (it, _) = now.recollections().find(|(it, deed)| {
            let is_ripe = now.snapshot.clock.time.hours_since(it.when) > LATER;
            let is_to_hand = || now.is_within(NEAR, it.who) && now.is_at_ease(it.who);
            let is_kind = deed.reminder.is_some() && !deed.is_a_misdeed();
            is_ripe && is_kind && it.is_news_to(it.who) && is_to_hand()
        })?;
        let chance = if now.is_a_player(it.who) { 3.0 } else { 0.3 };
        now.feels_like_talking(Self::NAME, chance).then_some(())?;
        let topic = now.tuning.news.deeds[it.deed].reminder?;
        now.has_words_for(*Utterance::new(topic.name()).to(it.who)).then_some(())?;
        Offer::new(0.09, "remembers", Self { of: (it.deed, it.who) })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let topic = now.tuning.news.deeds.get(self.of.0).and_then(|deed| deed.reminder);
        now.say(topic.ok_or(Pending::Never)?.name()).to(self.of.1);
        now.has_told(self.of.1, self.of);
        Ok(())
    }
}
