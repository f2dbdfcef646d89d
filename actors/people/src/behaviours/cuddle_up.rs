//! Puts an arm round the one whom they love, or takes their hand, while the two sit side by side.

use content::Pose;
use model::Touch;
use serde::{Deserialize, Serialize};
use verbs::touching::sit_side_by_side;

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts, stay_while};
use crate::claims::Claim;
use crate::situation::Situation;
use crate::steps::OfferTouch;

const SECONDS: f32 = 110.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct CuddleUp {
    offer: OfferTouch,
}

impl Behaviour for CuddleUp {
    const NAME: &'static str = "cuddle_up";
    const ABOUT: &'static str = "Leans together with the one whom they love, on a bench";
    const PARTS: Parts = Parts::NONE;
    const FOR_GUESTS: bool = true;
    const EVERY: u32 = 8;
    const PAUSE: f32 = 90.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.body.stance.pose == Pose::Sit && now.roll(Self::NAME) < 0.5).then_some(())?;
        let whom = now.sweetheart(1.0)?;
        let theirs = now.body_of(whom).filter(|it| sit_side_by_side(now.body, it))?;
        let is_taller = now.traits.height > now.snapshot.traits(whom, theirs).height;
        let touch = if is_taller { Touch::Cuddle } else { Touch::Hand };
        now.facts().hand_for(touch, [now.who, whom])?;
        Offer::new(0.3, "in_love", Self { offer: OfferTouch::new(whom, touch) })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.body.stance.pose != Pose::Sit {
            return Ok(());
        }
        self.offer.step(now, SECONDS)?;
        stay_while(self.offer.lasts(now))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        [self.offer.claim()].into_iter()
    }

    fn end(&self, _: Ending, now: &mut Situation) {
        self.offer.let_go(now);
    }
}
