//! Goes to somebody who is glum, and lays a hand on their shoulder.

use content::Pose;
use model::{Body, Item, Pace, Role, Touch};
use serde::{Deserialize, Serialize};

use super::step_in::SHAKEN;
use crate::behaviour::{Behaviour, Ending, Offer, Outcome, stay_while};
use crate::claims::Claim;
use crate::situation::Situation;
use crate::steps::{Approach, OfferTouch};

/// The metres from which they go, and how much they want to: for anybody, and for somebody whom they
/// have seen harassed.
const CONCERN: [(f32, f32); 2] = [(18.0, 0.8), (50.0, 1.1)];
/// The mood that shows.
const LOW: f32 = -0.2;
/// What being sociable and willing, and liking the other, must add up to.
const CARING: f32 = 1.65;
const SECONDS: f32 = 7.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Comfort {
    approach: Approach,
    offer: OfferTouch,
    has_spoken: bool,
}

impl Behaviour for Comfort {
    const NAME: &'static str = "comfort";
    const ABOUT: &'static str = "Lays a hand on the shoulder of somebody who is glum";
    const PAUSE: f32 = 400.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.mind.mood > 0.0 && now.is_untouched(now.who)).then_some(())?;
        let people = &now.snapshot.people;
        let concern = |other| CONCERN[usize::from(now.has_noted_of(SHAKEN.0, other))];
        let whom = people.portraits.ids().iter().copied().find(|&other| {
            let is_there = |body: &Body| {
                body.role == Role::Crew && body.stance.pose != Pose::Lie && body.speed() < 0.5
            };
            let care = || now.traits.sociable + now.traits.willing + now.bond(other).like;
            people.doings.get(other).is_some_and(|it| it.mood < LOW)
                && now.is_within(concern(other).0, other)
                && now.is_at_ease(other)
                && now.is_untouched(other)
                && !now.things().is_unfit(other)
                && now.body_of(other).is_some_and(is_there)
                && care() + now.bond(other).love >= CARING
                && !now.bond(other).is_a_grudge()
        })?;
        now.facts().hand_for(Touch::Shoulder, [now.who, whom])?;
        let (approach, offer) = (Approach::default(), OfferTouch::new(whom, Touch::Shoulder));
        Offer::new(concern(whom).1, "somebody_is_glum", Self { approach, offer, has_spoken: false })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.approach.step(now, self.offer.whom, Pace::Walk)?;
        self.offer.step_by(now, ("comfort", true), SECONDS)?;
        if !std::mem::replace(&mut self.has_spoken, true) {
            now.say("kind_words").to(self.offer.whom);
        }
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
