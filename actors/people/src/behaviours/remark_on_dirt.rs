//! Tells somebody beside them how dirty they are.

use model::{About, PersonId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::notes;
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;

const FILTHY: f32 = 0.4;
/// In metres.
const CLOSE: f32 = 3.5;
/// The seconds for which it rankles.
const RANKLES: f32 = 120.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct RemarkOnDirt {
    whom: PersonId,
}

fn told(now: &mut Situation, heard: Heard) {
    if heard.is_for_them && now.once_in(RANKLES, notes::TOLD_TO_WASH) {
        now.say("honest_dirt").to(heard.from);
    }
}

fn is_filthy(body: &model::Body) -> bool {
    body.condition.dirty > FILTHY
}

impl Behaviour for RemarkOnDirt {
    const NAME: &'static str = "remark_on_dirt";
    const ABOUT: &'static str = "Tells somebody how dirty they are";
    const PARTS: Parts = Parts::MOUTH;
    const PAUSE: f32 = 500.0;
    const EVERY: u32 = 16;
    const REACTIONS: &'static [Reaction] = &[Reaction::to_choice(
        "you_are_filthy",
        |now, _| is_filthy(now.body).then(About::default),
        told,
    )];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let would = now.whim(Self::NAME) < 0.5 * now.traits.care * now.traits.courage;
        (would && !is_filthy(now.body) && !now.body.hidden && !now.mind.is_asleep())
            .then_some(())?;
        let whom =
            now.nearest_person(CLOSE, |who, body| is_filthy(body) && !now.is_speaking(who))?;
        Offer::new(0.3, "grubby", Self { whom })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        now.say("you_are_filthy").to(self.whom);
        Ok(())
    }
}
