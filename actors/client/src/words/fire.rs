//! How a fire is doing, and how far the food is.

use content::Feed;
use model::{Doneness, Fire, Heated, Item, PersonId};
use verbs::{Facts, Sighting};

use super::contents::seen;

/// The sizes below which a fire is low, and above which it roars.
const MODEST: (f32, f32) = (0.45, 1.05);

pub fn state(facts: Facts, _: PersonId, sighting: Sighting) -> Option<String> {
    let (id, ..) = seen(facts, sighting)?;
    let fire: &Fire = facts.things.fires.get(&id).filter(|it| it.feed == Feed::Fuel)?;
    let key = match facts.dampness(id) {
        _ if fire.lit && fire.water > 0.1 * fire.thirst() => "about.fire_hissing",
        _ if fire.lit && fire.size < MODEST.0 => "about.fire_low",
        _ if fire.lit && fire.size > MODEST.1 => "about.fire_roaring",
        _ if fire.lit => "about.fire_burning",
        _ if fire.is_hot() => "about.fire_embers",
        Some(Heated::SODDEN..) => "about.fire_wet",
        Some(_) => "about.fire_laid",
        None => "about.fire_cold",
    };
    Some(facts.content.texts.get(key).into())
}

/// Of the food that is looked at, or that they hold to the fire, or that is the most done on it.
pub fn doneness(facts: Facts, who: PersonId, sighting: Sighting) -> Option<String> {
    let (id, item, kind) = seen(facts, sighting)?;
    if kind.burner.is_none() {
        return (item.heated.cooked > 0.0).then(|| how_far(facts, item));
    }
    let work = facts.things.works.get(&who).filter(|work| work.deed.item() == Some(id));
    let held = work.and_then(|work| facts.items().get(work.tool?)).filter(|it| facts.is_food(it));
    let food = held.or_else(|| Some(facts.most_done(id)?.1))?;
    let (name, state) = (facts.content.texts.name(food.kind), how_far(facts, food));
    Some(facts.content.texts.fill("about.cooking", &[("thing", &name), ("state", &state)]))
}

fn how_far(facts: Facts, food: &Item) -> String {
    let key = match food.heated.doneness() {
        Doneness::Raw => "about.raw",
        Doneness::Cooking => "about.part_done",
        Doneness::Done => "about.done",
        Doneness::TooDark => "about.too_dark",
        Doneness::Burnt => "about.burnt",
    };
    facts.content.texts.fill(key, &[("share", &(5.0 * (20.0 * food.heated.cooked).floor()))])
}
