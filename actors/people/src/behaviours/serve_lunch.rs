//! Puts a crate of rolls on the table at midday, and calls the others.

use content::Pose;
use model::{ItemId, Pace, Rolls, Tick};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending, Reason};
use crate::claims::Claim;
use crate::find::Found;
use crate::living::{self, table};
use crate::situation::Situation;
use crate::steps::{Chores, GoTo, Stay};

/// The hours between which each thinks of it, and the last at which it is still lunch.
const DUE: (f32, f32) = (12.2, 12.9);
const TOO_LATE: f32 = 13.6;

#[derive(Clone, Serialize, Deserialize)]
pub struct ServeLunch {
    rolls: ItemId,
    chores: Chores,
    go: GoTo,
    call: Stay,
}

impl Behaviour for ServeLunch {
    const NAME: &'static str = "serve_lunch";
    const ABOUT: &'static str = "Puts rolls on the table at midday, and calls the others";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = living::RESOLVE;
    const PAUSE: f32 = 500.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        ((DUE.0..TOO_LATE).contains(&now.hour()) && living::keeps_house(now)).then_some(())?;
        let today = Tick(now.snapshot.clock.time.day());
        (now.hour() > now.snapshot.dice.rolls(today, now.who.0, Self::NAME).within(DUE))
            .then_some(())?;
        let (want, mouths) = (table::wish_to_serve(now)?, table::mouths(0.0, now));
        let is_enough = |it: Found| now.items().inside(it.id).count() >= mouths;
        let rolls = now.nearest_to(table::middle(now)?, living::WALK, "food_crate", is_enough)?.id;
        Offer::new(
            want,
            "mealtime",
            Self { rolls, chores: Chores::default(), go: GoTo::default(), call: Stay::default() },
        )
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let middle = table::middle(now).ok_or(Pending::Never)?;
        if !self.call.has_begun() {
            self.chores.step(now, |now| table::bring(self.rolls, middle, table::LAID, now))?;
            if now.body.at().distance(middle) > 2.0 * table::LAID {
                self.go.step(now, table::LAID, Pace::Walk, |_| Some(middle))?;
            }
            table::call_to_eat("lunch_is_ready", now);
        }
        self.call.step(now, Pose::Stand, None, table::CALLING)
    }

    fn want_now(&self, _: &Situation) -> Option<(f32, Reason)> {
        Some((living::UNDER_WAY, Reason::of("mealtime")))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        [table::MEAL, Claim::of(self.rolls)].into_iter()
    }
}
