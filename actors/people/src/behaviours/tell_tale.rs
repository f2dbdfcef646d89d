//! Holds a circle with a story, in the evening.

use content::{EventKind, Impression};
use model::{About, Circle, PersonId, Utterance};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending};
use crate::claims::Claim;
use crate::company::the_floor;
use crate::reaction::Reaction;
use crate::situation::Situation;

const FROM_HOUR: f32 = 19.0;
const LEAST_LISTENERS: usize = 2;
/// The seconds before they would tell the same one again: three days at the clock's usual pace.
const RETOLD: f32 = 10_800.0;
const WELL_TOLD: Impression =
    Impression { like: 0.04, spirits: 0.2, annoyed: -0.2, commitment: 0.02 };

#[derive(Clone, Serialize, Deserialize)]
pub struct TellTale {
    circle: Circle,
    tale: usize,
    told: usize,
}

fn listener(now: &Situation, circle: Circle) -> Option<PersonId> {
    let members = now.circles.members(circle);
    (members.len() > LEAST_LISTENERS).then_some(())?;
    now.nearest_person(8.0, |other, _| members.contains(&other))
}

impl Behaviour for TellTale {
    const NAME: &'static str = "tell_tale";
    const ABOUT: &'static str = "Tells those round the fire one of their own stories";
    const PARTS: Parts = Parts::NONE;
    const PAUSE: f32 = 1500.0;
    const REACTIONS: &'static [Reaction] =
        &[Reaction::seeing(EventKind::ToldTale, 8.0, |now, it| {
            now.take_to_heart(WELL_TOLD, it.who);
        })];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let circle = now.circle().filter(|_| !(5.0..FROM_HOUR).contains(&now.hour()))?;
        (now.feels_like_talking(Self::NAME, 0.12) && listener(now, circle).is_some())
            .then_some(())?;
        let tale = now.tuning.news.tales.iter().position(|tale| {
            tale.first().is_some_and(|first| {
                now.notes("told").all(|it| it.name != Some(first.cast()))
                    && now.has_words_for(Utterance::new(first.name()))
            })
        })?;
        Offer::new(0.12, "company", Self { circle, tale, told: 0 })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.is_speaking(now.who) {
            return Err(Pending::NotYet);
        }
        let tale = now.tuning.news.tales.get(self.tale).ok_or(Pending::Never)?;
        let Some(part) = tale.get(self.told) else {
            now.report(EventKind::ToldTale);
            return Ok(());
        };
        let still_there = listener(now, self.circle).filter(|_| now.circle() == Some(self.circle));
        let Some(listener) = still_there else { return Ok(()) };
        if self.told == 0 {
            now.note("told", About::name(part.name()), RETOLD);
        }
        now.say(part.name()).to(listener);
        self.told += 1;
        Err(Pending::NotYet)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(the_floor(self.circle))
    }
}
