//! Gets a mug of coffee and a roll after getting up, to have at the table.

use content::Need;
use model::About;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::living::{self, larder, table};
use crate::notes;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// The hours of a second cup, and the share of minutes in which they think of one.
const ELEVENSES: std::ops::Range<f32> = 9.5..11.0;
const FANCY: f32 = 0.05;
const PECKISH: f32 = 0.2;
const POURING_SECONDS: f32 = 3.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct HaveCoffee {
    chores: Chores,
}

fn next(now: &Situation) -> Option<Chore> {
    let Some((_, mug)) = now.in_hand("mug") else {
        return Some(Chore::take(now.nearest(living::WALK, "mug", |it| !it.lies_about())?.id, now));
    };
    if mug.fill.is_none() {
        let pour =
            Chore::task("pour_coffee").on(now.nearest(living::WALK, "coffee_urn", |_| true)?.id);
        return Some(pour.with(larder::hand_of(mug)).for_up_to(POURING_SECONDS).into());
    }
    let wants_a_roll =
        now.in_hand("food").is_none() && now.mind.needs.level(Need::Hunger) > PECKISH;
    Some(Chore::take(wants_a_roll.then(|| larder::food("bread", now))??.id, now))
}

impl Behaviour for HaveCoffee {
    const NAME: &'static str = "have_coffee";
    const ABOUT: &'static str = "Gets a coffee and a roll after getting up";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = living::RESOLVE;
    const PAUSE: f32 = 600.0;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let fancies = || ELEVENSES.contains(&now.hour()) && now.whim(Self::NAME) < FANCY;
        let want =
            if now.noted(notes::JUST_UP).is_some() { 1.0 } else { fancies().then_some(0.4)? };
        (living::keeps_house(now) && larder::fare(now).is_none()).then(|| next(now))??;
        Offer::new(want, "morning", Self::default())
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.chores.step(now, |now| next(now))?;
        now.forget(notes::JUST_UP);
        now.say("first_coffee");
        now.note(notes::MEAL, About::default(), table::CALLED);
        Ok(())
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.chores.claims()
    }
}
