//! Gets a beer: now and then by day, and in the evening until they have had enough.

use model::Rolls;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::living::{self, larder};
use crate::notes;
use crate::situation::Situation;
use crate::steps::Chore;

const AFTERNOON: std::ops::Range<f32> = 14.0..18.0;
const SOBER_HOURS: std::ops::Range<f32> = 3.0..18.0;
/// The share of minutes in which they think of one: in the afternoon, and in the evening.
const FANCY: (f32, f32) = (0.05, 0.55);
/// The game hours in which the one turns into the other, so that there is no rush for the crate.
const WARMING_UP: f32 = 2.0;
/// How drunk anybody is willing to get, and how much drunker the careless on their worst night.
const LIMIT: (f32, f32) = (0.1, 0.85);
/// Game hours before bed in which they open no other.
const LAST_ORDERS: f32 = 0.5;

#[derive(Clone, Serialize, Deserialize)]
pub struct FetchBeer {
    take: Chore,
}

/// It holds from one noon to the next.
fn limit(now: &Situation) -> f32 {
    let night = model::Tick(now.snapshot.clock.time.plus_hours(12.0).day());
    let mood = now.snapshot.dice.rolls(night, now.who.0, "thirst for beer").share();
    LIMIT.0 + LIMIT.1 * (1.0 - now.traits.care) * (0.25 + 0.75 * mood)
}

impl Behaviour for FetchBeer {
    const NAME: &'static str = "fetch_beer";
    const ABOUT: &'static str = "Gets a beer, more often in the evening";
    const PARTS: Parts = Parts::WORK;
    const PAUSE: f32 = 70.0;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_evening = !SOBER_HOURS.contains(&now.hour());
        let late = ((now.hour() - SOBER_HOURS.end).rem_euclid(24.0) / WARMING_UP).min(1.0);
        let fancy = match is_evening {
            true => FANCY.0 + (FANCY.1 - FANCY.0) * late,
            false => FANCY.0 * f32::from(AFTERNOON.contains(&now.hour())),
        };
        let may = now.snapshot.people.allowed.drink && now.whim(Self::NAME) < fancy;
        let is_up = living::hours_since_bedtime(now)
            .is_some_and(|it| (12.0..24.0 - LAST_ORDERS).contains(&it));
        (may && is_up && now.mind.feelings.in_the_blood < limit(now)).then_some(())?;
        let has_had_enough = now.noted(notes::OFF_THE_DRINK).is_some();
        (larder::fare(now).is_none() && now.noted(notes::MY_DRINK).is_none() && !has_had_enough)
            .then_some(())?;
        let take = Chore::take(larder::bottle("beer_bottle", true, now)?.id, now);
        Offer::new(if is_evening { 0.95 } else { 0.6 }, "fancy", Self { take })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.take.step(now)?;
        if now.luck.chance(0.6 * now.traits.sociable) {
            now.say("beer_opened");
        }
        Ok(())
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.take.claim().into_iter()
    }
}
