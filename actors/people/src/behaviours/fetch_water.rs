//! Drinks when they are thirsty: a bottle from the crate, or at a tap that is nearer.

use content::Need;
use model::Item;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Reason};
use crate::claims::Claim;
use crate::find::Found;
use crate::living::{self, larder, table};
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// The thirst at which they put the bottle away, and below which they take no other.
const QUENCHED: (f32, f32) = (0.08, 0.35);
const GULPING_SECONDS: f32 = 4.0;
/// The share of times that it is something sweet.
const TREAT: f32 = 0.35;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FetchWater {
    chores: Chores,
}

fn next(now: &Situation) -> Option<Chore> {
    let thirst = now.mind.needs.level(Need::Thirst);
    if let Some((_, item)) = now.in_hand("bottle") {
        let sip = (item.fill.is_some() && thirst > QUENCHED.0).then(|| larder::taste(item));
        let done = || larder::clear_away(item, now);
        return Some(sip.or_else(done).unwrap_or_else(|| larder::leave(item, now)).into());
    }
    (thirst > QUENCHED.1).then_some(())?;
    let sweet = ["cola_bottle", "mate_bottle", "orangeade_bottle"];
    let fancied = sweet.get((now.whim("treat") / TREAT * sweet.len() as f32) as usize);
    let bottle = larder::bottle(fancied.unwrap_or(&"water_bottle"), false, now);
    let bottle = bottle.or_else(|| larder::bottle("bottle", false, now));
    let metres = bottle.map_or(living::WALK, |it| it.at.distance(now.body.feet));
    let tap = now.nearest(metres, "running_water", |it| !now.space().is_covered(it.at));
    let gulp =
        |tap: Found| Chore::task("drink_from_tap").on(tap.id).claimed().for_up_to(GULPING_SECONDS);
    tap.map(|tap| gulp(tap).into()).or_else(|| Some(Chore::take(bottle?.id, now)))
}

impl Behaviour for FetchWater {
    const NAME: &'static str = "fetch_water";
    const ABOUT: &'static str = "Drinks a bottle from the crate, or at a tap";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = living::RESOLVE;
    const IS_STRENUOUS: bool = true;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        living::offer(Need::Thirst, now, || next(now).map(|_| Self::default()))
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.urgency(Need::Thirst) > 0.3 && now.once_in(table::DINED, "said_parched") {
            now.say("parched");
        }
        self.chores.step(now, |now| next(now))
    }

    fn want_now(&self, _: &Situation) -> Option<(f32, Reason)> {
        Some((living::UNDER_WAY, Reason::Need(Need::Thirst)))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.chores.claims()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("bottle", item) && larder::strength(item, now) == Some(0.0)
    }
}
