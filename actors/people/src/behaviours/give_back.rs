//! Gives back what they have borrowed, when they think of it and its owner is about.

use model::{About, ItemId, Pace, PersonId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::notes;
use crate::situation::Situation;
use crate::steps::{Approach, Stay};

/// Metres that the most careful go for it, and within which nobody need get up.
const WORTH_THE_WALK: f32 = 16.0;
pub const WITHIN_REACH: f32 = 2.3;
/// The seconds for which they try to be rid of it.
const OFFERING: (f32, f32) = (8.0, 8.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct GiveBack {
    item: ItemId,
    owner: PersonId,
    approach: Approach,
    wait: Stay,
}

/// Something of another's that they are done with and think of just now, if its owner is so near.
pub fn thought_of(now: &Situation, metres: f32) -> Option<(ItemId, PersonId)> {
    let is_there = |who| now.neighbours(metres).any(|it| it.0 == who);
    let (id, _, owner) = now.borrowed_by(now.who).find(|it| is_there(it.2))?;
    let is_unlit = now.things().smokes.get(&now.who).is_some_and(|it| !it.is_lit);
    let is_needed =
        is_unlit || now.noted(notes::JUST_BORROWED).is_some() || now.current.job() == Some("fire");
    let heed = (0.3 + 0.9 * now.traits.care) * (1.0 - now.traits.forgetful).powi(2);
    let thinks_of_it = now.whim("give_back") < heed * (1.0 - now.mind.feelings.drunk);
    (!is_needed && thinks_of_it).then_some((id, owner))
}

pub fn hold_out(now: &mut Situation, id: ItemId, owner: PersonId) {
    let kind = now.items().get(id).map(|item| item.kind.cast());
    now.say("giving_back").to(owner).about(About { name: kind, ..About::target(id) });
    now.promise(id, owner);
}

impl Behaviour for GiveBack {
    const NAME: &'static str = "give_back";
    const ABOUT: &'static str =
        "Takes what they have borrowed back to its owner, if they think of it";
    const PAUSE: f32 = 30.0;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let (item, owner) = thought_of(now, WORTH_THE_WALK * (0.3 + 0.7 * now.traits.care))?;
        let is_free =
            !now.current.parts.overlap(Parts::HANDS) && now.noted(notes::TO_HAND_OVER).is_none();
        (is_free && !now.is_within(WITHIN_REACH, owner)).then_some(())?;
        let (approach, wait) = Default::default();
        Offer::new(0.5 + 0.3 * now.traits.care, "not_mine", Self { item, owner, approach, wait })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.items().bearer(self.item) != Some(now.who) {
            return Ok(());
        }
        self.approach.step(now, self.owner, Pace::Walk)?;
        if !self.wait.has_begun() && now.noted(notes::TO_HAND_OVER).is_none() {
            hold_out(now, self.item, self.owner);
        }
        self.wait.wait(now, OFFERING)
    }
}
