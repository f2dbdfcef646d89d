//! Hands somebody what they were promised, without getting up or leaving off.

use content::Pose;
use model::{Goal, Item, ItemId, PersonId};
use serde::{Deserialize, Serialize};

use super::give_back;
use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts, Pending, stay_while};
use crate::notes;
use crate::situation::Situation;

/// The seconds for which they think of giving nothing else back.
const NO_HURRY: f32 = 20.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct HandOver {
    item: ItemId,
    to: PersonId,
    /// That it had when they began.
    portions: u8,
    /// Or else it has just come to mind.
    is_agreed: bool,
    has_begun: bool,
}

impl Behaviour for HandOver {
    const NAME: &'static str = "hand_over";
    const ABOUT: &'static str = "Hands over what they have agreed to lend, share or give back";
    const PARTS: Parts = Parts::NONE;
    const EVERY: u32 = 1;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let promised = now.noted(notes::TO_HAND_OVER).and_then(|it| it.item().zip(it.person));
        let (item, to) =
            promised.or_else(|| give_back::thought_of(now, give_back::WITHIN_REACH))?;
        let portions = now.items().get(item)?.portions;
        // It breaks nothing off, so it may as well go first.
        Offer::new(
            1.5,
            "promised",
            Self { item, to, portions, is_agreed: promised.is_some(), has_begun: false },
        )
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if !std::mem::replace(&mut self.is_agreed, true) {
            give_back::hold_out(now, self.item, self.to);
        }
        let work = now.things().works.get(&now.who);
        stay_while(
            self.has_begun && work.is_some_and(|it| it.deed.target == Some(self.to.into())),
        )?;
        let is_kept =
            |it: &Item| it.place.person() == Some(now.who) && it.portions == self.portions;
        if !now.items().get(self.item).is_some_and(is_kept) {
            return Ok(());
        }
        now.noted(notes::TO_HAND_OVER).ok_or(Pending::Never)?;
        let lounges =
            now.body.stance.pose == Pose::Lie && !now.things().rests.contains_key(&now.who);
        if lounges && !now.things().is_helpless(now.who) {
            now.ask(Goal::Stand(Pose::SitOnGround.into()));
        }
        let can_cut_in = work.is_none_or(|it| it.deed.keep_on || !self.has_begun);
        if let Some(deed) = now.handing(now.who, self.item, self.to).filter(|_| can_cut_in) {
            now.ask(Goal::Work(deed));
            self.has_begun = true;
        }
        Err(Pending::NotYet)
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.items().get(self.item) == Some(item)
    }

    fn end(&self, _: Ending, now: &mut Situation) {
        now.mind
            .memory
            .notes
            .retain(|it| it.what.0 != notes::TO_HAND_OVER || it.about.item() != Some(self.item));
        now.note(notes::JUST_BORROWED, model::About::default(), NO_HURRY);
    }
}
