//! Grills a sausage for everybody, two at a time, onto the platter, and calls the others.

use content::{Feed, Pose};
use glam::{Vec2, Vec3Swizzles};
use model::{Item, ItemId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts, Pending, Reason};
use crate::claims::Claim;
use crate::find::Found;
use crate::living::{self, larder, table};
use crate::notes;
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

const HOURS: std::ops::Range<f32> = 18.5..21.3;
/// From this hour on they wait for the fire no longer, and use the stove.
const STOVE_FROM: f32 = 20.2;
/// Metres from the cooker within which the box and the platter are at hand.
const AT_HAND: f32 = 7.5;
/// With more on at once they would not keep up.
const AT_ONCE: usize = 8;
/// The share that is ready when they call.
const NEARLY: f32 = 0.5;
/// Of those for whom they cook.
const APPETITE: f32 = 0.12;
/// How pressing it is to somebody who looks for work: it can be asked for, but nobody suggests it.
const POSSIBLE: f32 = 0.05;
const WATCHING_SECONDS: f32 = 2.5;
/// Of `cooked`: one that is so near done comes off with another.
const AS_GOOD_AS: f32 = 1.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Cook {
    order: Order,
    has_called: bool,
    chores: Chores,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Order {
    cooker: ItemId,
    platter: ItemId,
    portions: usize,
    /// How many they have taken out of the box, and off the heat.
    begun: usize,
    done: usize,
    /// From a stove, the platter is carried to the table when all are done.
    is_serving: bool,
}

/// Only a player gets a hot meal out of hours.
fn is_ordered(now: &Situation) -> bool {
    let asker = now
        .noted(notes::DUTY)
        .and_then(|it| it.person)
        .filter(|_| now.has_noted(notes::DUTY, "cooking"));
    asker.is_some_and(|it| now.is_a_player(it) || HOURS.contains(&now.hour()))
}

fn cooker(now: &Situation) -> Option<ItemId> {
    let kitchen = now.tagged("mug_crate").find_map(|(_, it)| it.place.placement());
    let kitchen = kitchen.map_or(now.body.feet, |it| it.at);
    let fires = || now.things().fires.iter();
    let grill = fires().find(|(_, fire)| fire.is_burning() && !now.snapshot.weather.is_pouring());
    let cannot_wait = now.hour() > STOVE_FROM || now.has_duty("cooking");
    let stoves = fires().filter(|(_, fire)| fire.feed == Feed::Gas && cannot_wait);
    let stove = stoves.least_by(|it| it.1.at.distance(kitchen));
    grill.or(stove).map(|(id, _)| *id)
}

fn raw_sausage<'a>(near: Vec2, now: &Situation<'a>) -> Option<Found<'a>> {
    let is_boxed =
        |it: &Item| it.place.holder().is_some_and(|it| !now.things().fires.contains_key(&it));
    now.nearest_to(near, living::WALK, "sausage", |it| {
        is_boxed(it.item) && !larder::is_edible(it.item, now)
    })
}

impl Order {
    fn next(&mut self, now: &Situation) -> Option<Chore> {
        let (facts, fire) = (now.facts(), now.things().fires.get(&self.cooker)?);
        let (at, is_gas) = (fire.at.xz(), fire.feed == Feed::Gas);
        if self.is_serving {
            return table::bring(self.platter, table::middle(now)?, table::LAID, now);
        }
        if let Some((id, _)) = now.in_hand("box") {
            return table::bring(id, at, AT_HAND, now);
        }
        let held: Vec<_> = now.items().held_by(now.who).filter(|it| now.is("food", it.1)).collect();
        let (cooked, raw): (Vec<_>, Vec<_>) =
            held.iter().map(|it| it.1).partition(|it| larder::is_edible(it, now));
        let is_done =
            facts.most_done(self.cooker).is_some_and(|it| it.1.heated.cooked >= AS_GOOD_AS);
        if is_done && raw.is_empty() && cooked.len() < 2 && !now.shuns(self.cooker) {
            self.done += 1;
            let task = if is_gas { "take_from_pan" } else { "take_off_grill" };
            return Some(Chore::task(task).on(self.cooker).into());
        }
        if let Some(item) = cooked.first() {
            return Some(Chore::task("stow").on(self.platter).with(larder::hand_of(item)).into());
        }
        let on = facts.food_on(self.cooker).count();
        let room = facts
            .racks(self.cooker)
            .map(|(_, rack)| usize::from(rack.room()))
            .fold(AT_ONCE, usize::min);
        let wants_more = self.begun < self.portions && on + raw.len() < room && raw.len() < 2;
        if let Some(found) =
            (wants_more && (is_gas || fire.is_hot())).then(|| raw_sausage(at, now)).flatten()
        {
            let mut gear = [self.platter].into_iter().chain(found.item.place.holder());
            let fetching = gear.find_map(|id| table::bring(id, at, AT_HAND, now));
            if fetching.is_none() {
                self.begun += 1;
                return Some(Chore::take(found.id, now));
            } else if raw.is_empty() && on == 0 {
                return fetching;
            }
        }
        if let Some(item) = raw.first() {
            let task = if is_gas { "fry" } else { "grill" };
            return Some(Chore::task(task).on(self.cooker).with(larder::hand_of(item)).into());
        }
        if on > 0 && fire.is_hot() {
            return Some(Chore::wait(WATCHING_SECONDS, Pose::Stand, Some(at)));
        }
        self.is_serving = is_gas && self.done > 0;
        self.is_serving.then(|| self.next(now))?
    }
}

impl Behaviour for Cook {
    const NAME: &'static str = "cook";
    const ABOUT: &'static str = "Grills sausages for everybody in the evening, and calls them";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = living::RESOLVE;
    const PAUSE: f32 = 500.0;
    const JOB: Option<&'static str> = Some("cooking");

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        living::keeps_house(now).then_some(())?;
        let is_asked = is_ordered(now);
        let want = match HOURS.contains(&now.hour()) {
            _ if is_asked => living::UNDER_WAY,
            _ if now.has_duty("cooking") && !now.has_noted(notes::DUTY, "cooking") => POSSIBLE,
            true => table::wish_to_serve(now)? + 0.15,
            false => return None,
        };
        let (cooker, platter) = (cooker(now)?, now.nearest(living::WALK, "platter", |_| true)?);
        raw_sausage(now.body.at(), now)?;
        let mouths = table::mouths(APPETITE, now) + now.snapshot.world.players.len();
        let portions = mouths.checked_sub(now.items().inside(platter.id).count() + 1)? + 1;
        let order =
            Order { cooker, platter: platter.id, portions, begun: 0, done: 0, is_serving: false };
        let behaviour = Self { order, has_called: false, chores: Chores::default() };
        Offer::new(want, if is_asked { "asked" } else { "mealtime" }, behaviour)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if self.order.begun > 0 && now.once_in(Self::PAUSE, "said_cooking") {
            now.say("at_the_grill");
        }
        let outcome = self.chores.step(now, |now| self.order.next(now));
        let grills =
            now.things().fires.get(&self.order.cooker).is_some_and(|it| it.feed != Feed::Gas);
        let is_nearly = grills && self.order.done as f32 > NEARLY * self.order.portions as f32;
        let is_time = self.order.done > 0 && (is_nearly || outcome != Err(Pending::NotYet));
        if is_time && !std::mem::replace(&mut self.has_called, true) {
            table::call_to_eat("supper_is_ready", now);
        }
        outcome
    }

    fn want_now(&self, _: &Situation) -> Option<(f32, Reason)> {
        Some((living::UNDER_WAY, Reason::of("mealtime")))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.chores.claims().chain([table::MEAL])
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        if how == Ending::Done && now.has_duty("cooking") {
            now.forget(notes::DUTY);
        }
    }
}
