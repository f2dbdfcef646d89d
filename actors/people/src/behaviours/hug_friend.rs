//! Hugs a good friend whom they come across, now and then.

use model::{Body, Item, Pace, Role, Touch};
use serde::{Deserialize, Serialize};
use verbs::hauling::is_up;

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, stay_while};
use crate::claims::Claim;
use crate::notes;
use crate::situation::Situation;
use crate::steps::{Approach, OfferTouch};

/// In metres.
const NEAR: f32 = 6.0;
/// Liking and love must add up to so much, and to more for a player, who has other things to do.
const DEAR: (f32, f32) = (0.6, 0.8);
const SECONDS: f32 = 3.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct HugFriend {
    approach: Approach,
    offer: OfferTouch,
}

impl Behaviour for HugFriend {
    const NAME: &'static str = "hug_friend";
    const ABOUT: &'static str = "Hugs a good friend, if they are glad and the hugging sort";
    const PAUSE: f32 = 1500.0;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let urge = (now.traits.sociable - 0.3) * (now.mind.mood + now.mind.feelings.drunk);
        (now.whim(Self::NAME) < 0.5 * urge && is_up(now.body) && now.is_untouched(now.who))
            .then_some(())?;
        let whom = now.nearest_person(NEAR, |other, body: &Body| {
            let (bond, dear) =
                (now.bond(other), if body.role == Role::Player { DEAR.1 } else { DEAR.0 });
            bond.like + bond.love >= dear
                && is_up(body)
                && now.is_at_ease(other)
                && now.is_untouched(other)
                && now.items().held_by(other).next().is_none()
        })?;
        now.facts()
            .hand_for(Touch::Hug, [now.who, whom])
            .filter(|_| now.noted(notes::TOUCHED).is_none())?;
        let offer = OfferTouch::new(whom, Touch::Hug);
        Offer::new(0.5, "closeness", Self { approach: Approach::default(), offer })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.approach.step(now, self.offer.whom, Pace::Walk)?;
        self.offer.step(now, SECONDS)?;
        stay_while(self.offer.lasts(now))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        [self.offer.claim()].into_iter()
    }

    fn keeps(&self, _: &Item, _: &Situation) -> bool {
        true
    }

    fn end(&self, _: Ending, now: &mut Situation) {
        self.offer.let_go(now);
    }
}
