//! How much is in an item, and what it weighs.

use content::{Carry, ItemKind};
use model::{Item, ItemId, PersonId, Target};
use verbs::{Facts, Sighting};

/// The item that is looked at.
pub fn seen<'a>(facts: Facts<'a>, sighting: Sighting) -> Option<(ItemId, &'a Item, &'a ItemKind)> {
    let Some(Target::Item(id)) = sighting.target else { return None };
    let item = facts.items().get(id)?;
    Some((id, item, &facts.content.items[item.kind]))
}

pub fn fill(facts: Facts, _: PersonId, sighting: Sighting) -> Option<String> {
    let (_, item, kind) = seen(facts, sighting)?;
    let share = (100.0 * item.litres() / kind.vessel?.litres).round();
    let key = if item.fill.is_some() { "about.fill" } else { "about.empty" };
    (share < 100.0).then(|| facts.content.texts.fill(key, &[("share", &share)]))
}

pub fn portions(facts: Facts, _: PersonId, sighting: Sighting) -> Option<String> {
    let (_, item, kind) = seen(facts, sighting)?;
    let is_begun = item.portions < kind.portions && kind.food.is_none();
    is_begun.then(|| facts.content.texts.fill("about.portions", &[("count", &item.portions)]))
}

pub fn count(facts: Facts, _: PersonId, sighting: Sighting) -> Option<String> {
    let (id, _, kind) = seen(facts, sighting)?;
    let counted = kind.racks.iter().filter(|rack| !rack.swallows && rack.supplies.is_none());
    let room = counted.map(|rack| rack.room()).reduce(|sum, room| sum + room)?;
    let count = facts.items().inside(id).count();
    let is_told = kind.carry != Carry::Never;
    is_told.then(|| facts.content.texts.fill("about.count", &[("count", &count), ("room", &room)]))
}

pub fn weight(facts: Facts, _: PersonId, sighting: Sighting) -> Option<String> {
    let (id, _, kind) = seen(facts, sighting)?;
    let kilos = facts.items().kilos(id).round();
    let matters = kilos >= Item::HEAVY && kind.carry != Carry::Never;
    matters.then(|| facts.content.texts.fill("about.kilos", &[("kilos", &kilos)]))
}
