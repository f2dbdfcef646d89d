//! Finishes food or drink that they were given, and puts down the rest, so that no tool stays with
//! somebody who has no use for it.

use content::Verb;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending, Reason, stay_while};
use crate::jobs::workday;
use crate::situation::Situation;
use crate::steps::{Stay, do_here};

/// The seconds for which they hold it first.
const HOLDING: (f32, f32) = (4.0, 8.0);
/// They think again after so many bites, sips and tries.
const MOST_DEEDS: u8 = 16;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Unload {
    hold: Stay,
    deeds: u8,
}

/// An umbrella is of use while it rains.
fn holds_something_spare(now: &Situation) -> bool {
    let mut held = now.snapshot.world.things.items.held_by(now.who);
    held.next().is_some_and(|(id, item)| !now.keeps_them_dry(item) && !now.has_worked_with(id))
}

impl Behaviour for Unload {
    const NAME: &'static str = "unload";
    const ABOUT: &'static str = "Eats or drinks what they were given, and puts down the rest";
    const FOR_GUESTS: bool = true;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let offer =
            || Offer { want: 1.1, reason: Reason::of("in_hand"), behaviour: Self::default() };
        // Nobody nurses a beer with an axe in the other hand.
        let idles_with_a_tool = || workday::is_idle(now) && now.in_hand("tool").is_some();
        let is_free = !now.current.parts.overlap(Parts::HANDS) || idles_with_a_tool();
        (is_free && !now.was_interrupted() && holds_something_spare(now)).then(offer)
    }

    fn keeps(&self, _: &model::Item, _: &Situation) -> bool {
        true
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        stay_while(now.snapshot.world.things.works.contains_key(&now.who))?;
        if !holds_something_spare(now) || self.deeds >= MOST_DEEDS {
            return Ok(());
        }
        self.hold.wait(now, HOLDING)?;
        self.deeds += 1;
        do_here(now, Verb::Consume).or_else(|_| do_here(now, Verb::Put))?;
        Err(Pending::NotYet)
    }
}
