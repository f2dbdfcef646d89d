//! Puts a crate of rolls on the table at midday, and calls the others.

use model::ItemId;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending, Reason};
use crate::claims::Claim;
use crate::find::Found;
use crate::living::{self, table};
use crate::situation::Situation;
use crate::steps::Chores;

const HOURS: std::ops::Range<f32> = 12.2..13.6;
/// Metres from the middle of the tables within which something is on one.
const LAID: f32 = 3.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct ServeLunch {
    rolls: ItemId,
    chores: Chores,
}

impl Behaviour for ServeLunch {
    const NAME: &'static str = "serve_lunch";
    const ABOUT: &'static str = "Puts rolls on the table at midday, and calls the others";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = living::RESOLVE;
    const PAUSE: f32 = 500.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (HOURS.contains(&now.hour()) && living::keeps_house(now)).then_some(())?;
        let (want, mouths) = (table::wish_to_serve(now)?, table::mouths(0.0, now));
        let is_enough = |it: Found| now.items().inside(it.id).count() >= mouths;
        let rolls = now.nearest_to(table::middle(now)?, living::WALK, "food_crate", is_enough)?.id;
        Offer::new(want, "mealtime", Self { rolls, chores: Chores::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let middle = table::middle(now).ok_or(Pending::Never)?;
        self.chores.step(now, |now| table::bring(self.rolls, middle, LAID, now))?;
        table::call_to_eat("lunch_is_ready", now);
        Ok(())
    }

    fn want_now(&self, _: &Situation) -> Option<(f32, Reason)> {
        Some((living::UNDER_WAY, Reason::of("mealtime")))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        [table::MEAL, Claim::of(self.rolls)].into_iter()
    }
}
