//! Takes the one whom they love for a little walk, hand in hand or arm in arm.

use model::{Item, Pace, Role, Rolls, Touch};
use serde::{Deserialize, Serialize};
use verbs::hauling::is_up;

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Reason, stay_while};
use crate::claims::Claim;
use crate::situation::Situation;
use crate::steps::{Approach, GoTo, OfferTouch, Stay, spots};

/// In metres: from which they fetch the other, and how far they walk.
const FETCHING: f32 = 18.0;
const WALK: (f32, f32) = (18.0, 36.0);
/// The seconds for which they stand there, and that it lasts at the most.
const LINGERING: (f32, f32) = (6.0, 14.0);
const LONGEST: f32 = 100.0;
/// The liking from which somebody takes a player's arm without being in love.
const FOND: f32 = 0.85;

#[derive(Clone, Serialize, Deserialize)]
pub struct WalkTogether {
    approach: Approach,
    offer: OfferTouch,
    go: GoTo,
    stay: Stay,
}

impl Behaviour for WalkTogether {
    const NAME: &'static str = "walk_together";
    const ABOUT: &'static str = "Asks the one whom they love for a walk, hand in hand";
    const FOR_GUESTS: bool = true;
    const EVERY: u32 = 8;
    const PAUSE: f32 = 700.0;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_free = now.current.job().is_none() && now.snapshot.weather.rain < 0.05;
        (is_free && now.whim(Self::NAME) < 0.1 + 0.25 * now.traits.sociable).then_some(())?;
        let friend = || now.player_within(FETCHING / 2.0).filter(|it| now.bond(*it).like > FOND);
        let whom = now.sweetheart(FETCHING).or_else(friend).filter(|it| now.is_untouched(*it))?;
        let is_working = now.snapshot.people.portraits.get(whom).is_some_and(|it| it.job.is_some());
        let touch = match now.whim("how to walk") {
            _ if !now.bond(whom).is_love() => Touch::Arm,
            ..0.6 => Touch::Hand,
            ..0.8 => Touch::Waist,
            _ => Touch::Cuddle,
        };
        let is_idle = !is_working && is_up(now.body_of(whom)?) && is_up(now.body);
        (is_idle && now.facts().hand_for(touch, [now.who, whom]).is_some()).then_some(())?;
        let (approach, go, stay) = Default::default();
        Offer::new(
            0.52,
            "in_love",
            Self { approach, offer: OfferTouch::new(whom, touch), go, stay },
        )
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.approach.step(now, self.offer.whom, Pace::Walk)?;
        self.offer.step(now, LONGEST)?;
        if !self.offer.lasts(now) {
            return Ok(());
        }
        // A player leads the way.
        stay_while(now.body_of(self.offer.whom).is_some_and(|it| it.role == Role::Player))?;
        let guess = |now: &mut Situation| {
            let way = model::direction(now.body.yaw) + 1.5 * now.luck.in_disc();
            now.body.at() + way.normalize_or_zero() * now.luck.within(WALK)
        };
        self.go.step(now, 2.0, Pace::Stroll, |now| spots::outdoors(now, guess))?;
        if !self.stay.has_begun() {
            now.say("sweet_nothing").to(self.offer.whom);
        }
        self.stay.wait(now, LINGERING)
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        let reason = if now.bond(self.offer.whom).is_love() { "in_love" } else { "closeness" };
        Some((0.6, Reason::of(reason)))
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
