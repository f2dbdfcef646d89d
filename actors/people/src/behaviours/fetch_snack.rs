//! Gets something to eat between meals.

use content::Need;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Reason};
use crate::claims::Claim;
use crate::living::{self, larder, table};
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// What they may fancy. With more hunger than this, a roll goes into the other hand.
const SNACKS: [&str; 4] = ["apple", "crisps", "bread", "sausage"];
const RAVENOUS: f32 = 0.55;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FetchSnack {
    chores: Chores,
}

fn next(now: &Situation) -> Option<Chore> {
    let tag = match now.items().held_by(now.who).count() {
        0 => SNACKS[(now.whim("snack") * SNACKS.len() as f32) as usize % SNACKS.len()],
        1 if now.mind.needs.level(Need::Hunger) > RAVENOUS => "bread",
        _ => return None,
    };
    Some(Chore::take(larder::food(tag, now).or_else(|| larder::food("food", now))?.id, now))
}

impl Behaviour for FetchSnack {
    const NAME: &'static str = "fetch_snack";
    const ABOUT: &'static str = "Gets a roll, an apple or crisps between meals";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = living::RESOLVE;
    const PAUSE: f32 = 40.0;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        /// Of hunger, below which they wait for a meal that is being made.
        const BEARABLE: f32 = 0.7;
        (now.is_free(table::MEAL) || now.urgency(Need::Hunger) > BEARABLE).then_some(())?;
        let has_none = || larder::fare(now).is_none_or(|(_, item)| item.fill.is_some());
        living::offer(Need::Hunger, now, || {
            has_none().then(|| larder::food("food", now))?.map(|_| Self::default())
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.once_in(table::DINED, "said_peckish") {
            now.say("peckish");
        }
        self.chores.step(now, |now| next(now))
    }

    fn want_now(&self, _: &Situation) -> Option<(f32, Reason)> {
        Some((living::UNDER_WAY, Reason::Need(Need::Hunger)))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.chores.claims()
    }
}
