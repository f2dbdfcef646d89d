//! Sits down to a meal with the others, and stays for a while after the last bite.

use content::Need;
use glam::Vec2;
use model::{Circle, Doneness, Item, Pace, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, stay_while};
use crate::living::{self, larder, table};
use crate::notes;
use crate::situation::Situation;
use crate::steps::{Seating, SitDown, Stay};

/// Metres from the middle of the tables within which they sit.
const SEATS: f32 = 3.3;
/// The seconds for which the least and the most sociable stay on.
const LINGERING: (f32, f32) = (8.0, 35.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct SitAtTable {
    middle: Vec2,
    sit: SitDown,
    linger: Stay,
}

/// What they have to say about what they are eating.
fn verdict(now: &Situation) -> Option<&'static str> {
    let (_, item) = now.in_hand("food")?;
    let is_begun = item.portions < now.content().items[item.kind].portions;
    is_begun.then_some(match item.heated.doneness() {
        Doneness::Raw | Doneness::Cooking => "plain_fare",
        Doneness::Done => "tasty",
        Doneness::TooDark | Doneness::Burnt => "charred",
    })
}

impl Behaviour for SitAtTable {
    const NAME: &'static str = "sit_at_table";
    const ABOUT: &'static str = "Sits down to a meal with the others";
    const EVERY: u32 = 1;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        now.noted(notes::MEAL).and_then(|_| larder::fare(now))?;
        let behaviour =
            Self { middle: table::middle(now)?, sit: SitDown::default(), linger: Stay::default() };
        Offer::new(living::UNDER_WAY, "mealtime", behaviour)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        now.forget(notes::MEAL);
        self.sit.step(now, Seating::round(self.middle, SEATS), Pace::Walk)?;
        if let Some(topic) = verdict(now)
            && now.once_in(table::CALLED, "judged_the_food")
            && now.luck.chance(now.traits.sociable)
        {
            now.say(topic);
        }
        stay_while(larder::fare(now).is_some())?;
        let seconds = LINGERING.0 + (LINGERING.1 - LINGERING.0) * now.traits.sociable;
        self.linger.wait(now, (0.7 * seconds, seconds))?;
        now.mind.needs.change(Need::Boredom, -0.3);
        Ok(())
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        larder::is_fare(item, now)
    }

    fn circle(&self) -> Option<Circle> {
        self.sit.is_settled().then(|| Circle::round(self.middle))
    }
}
