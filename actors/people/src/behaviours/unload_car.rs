//! Takes one thing after another out of the car, and carries it to where it belongs.

use glam::Vec3Swizzles;
use model::{Car, Item, Role, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Reason};
use crate::claims::Claim;
use crate::situation::Situation;
use crate::steps::{Chore, Chores, spots};

/// Metres from which they come: those who are at a job, and the idle.
const SEEN_FROM: (f32, f32) = (8.0, 60.0);
/// Metres to the right at which each of them stands before the boot.
const PLACES: [f32; 3] = [0.0, 0.62, -0.62];
/// With empty hands, and with something in them.
const WANT: (f32, f32) = (0.95, 1.3);
/// They take a second thing along if the first weighs no more kilos, and has far to go.
const LIGHT: f32 = 7.0;
/// Metres before their feet at which something is set down.
const ARMS_LENGTH: f32 = 0.7;

#[derive(Clone, Serialize, Deserialize)]
pub struct UnloadCar {
    part: Claim,
    chores: Chores,
    /// They have set out from the car with what they hold.
    is_under_way: bool,
}

fn loaded_car(now: &Situation) -> Option<Car> {
    let car =
        now.things().car.filter(|it| it.stage == model::Outing::Parked && !now.shuns(it.boot))?;
    now.facts().yield_of(now.who, car.boot, content::Choice::Foremost).is_ok().then_some(car)
}

fn set_down(item: &Item, now: &mut Situation) -> Option<Chore> {
    let spot = item.unloaded_to(now.content())?;
    let put = Chore::task("put_from_hand").with(crate::living::larder::hand_of(item));
    if now.body.at().distance(spot.at) < spot.within + ARMS_LENGTH {
        return Some(put.into());
    }
    let at = spot.at + now.luck.in_disc() * spot.within;
    Some(put.at(now.space().on_floor(at)).standing_at(spots::beside(at, false, now)?).into())
}

fn next(now: &mut Situation, part: Claim, is_under_way: &mut bool) -> Option<Chore> {
    let held = now.items().held_by(now.who).next();
    *is_under_way &= held.is_some();
    let fetch = loaded_car(now).map(|car| {
        let number = if let Claim::Part(_, number) = part { number as usize } else { 0 };
        let spot = car.behind(PLACES[number % PLACES.len()]);
        Chore::task("unload_boot").on(car.boot).at(spot + glam::Vec3::Y).standing_at(spot.xz())
    });
    let Some((_, item)) = held else { return fetch.map(Chore::from) };
    let goes_along = |car: Car| {
        let next = now.facts().yield_of(now.who, car.boot, content::Choice::Foremost);
        let Ok(verbs::racks::Yield::Item(other)) = next else { return false };
        let spot = |it: &Item| it.unloaded_to(now.content()).map(|it| it.at);
        now.items().get(other).is_some_and(|it| spot(it) == spot(item))
    };
    let has_a_hand =
        !*is_under_way && item.kilos <= LIGHT && loaded_car(now).is_some_and(goes_along);
    if let Some(fetch) = fetch.filter(|it| has_a_hand && it.deed(now).is_ok()) {
        return Some(fetch.into());
    }
    *is_under_way = true;
    set_down(item, now)
}

impl Behaviour for UnloadCar {
    const NAME: &'static str = "unload_car";
    const ABOUT: &'static str =
        "Carries what has come by car to the store, the kitchen or the meadow";
    const PARTS: Parts = Parts::WORK;
    const IS_STRENUOUS: bool = true;
    const EVERY: u32 = 2;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let car =
            loaded_car(now).filter(|_| now.body.role == Role::Crew && !now.is_a_host(now.body))?;
        let tale = &now.snapshot.story.tale;
        (!tale.is_arriving() || tale.fact("unloading") > 0.0).then_some(())?;
        let is_free = now.current.job().is_none() || tale.is_arriving();
        let range = if is_free { SEEN_FROM.1 } else { SEEN_FROM.0 };
        (car.plot().at.distance(now.body.at()) < range && !now.is_spent()).then_some(())?;
        let part = now.free_part(Self::NAME, PLACES.len() as u32)?;
        Offer::new(
            WANT.0,
            "full_boot",
            Self { part, chores: Chores::default(), is_under_way: false },
        )
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.chores.step(now, |now| next(now, self.part, &mut self.is_under_way))
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        let is_laden = now.items().held_by(now.who).next().is_some();
        Some((if is_laden { WANT.1 } else { WANT.0 }, Reason::of("full_boot")))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(self.part)
    }
}
