//! `items`: the whole state of items, and what `look` says of those that are near.

use content::Id;
use model::{ItemId, PersonId, Snapshot, Target};
use serde_json::{Value, json};
use verbs::Facts;

use super::deed::sighting;
use super::plain;
use crate::names::targets;

/// All that have a tag, or the one with an id.
pub fn list(now: &Snapshot, tag: Option<&str>) -> anyhow::Result<Value> {
    let (facts, tag) = (Facts::of(now), tag.unwrap_or("item"));
    if !now.content.tags().any(|known| known.name() == tag) {
        targets::find(facts, tag)?;
    }
    let is_meant =
        |id: ItemId| facts.has_tag(Target::Item(id), Id::new(tag)) || id.to_string() == tag;
    let entries = facts.items().iter().filter(|(id, _)| is_meant(*id)).map(|(id, item)| {
        let mut entry = plain(item)?;
        entry["id"] = id.to_string().into();
        entry["at"] = plain(facts.placement(id).ok().map(|it| it.at))?;
        entry["holds"] = facts.items().inside(id).count().into();
        if let Some(hose) = now.world.things.water.hoses.get(&id) {
            let bits = plain(&hose.bits)?;
            entry["hose"] = json!({"metres": hose.metres(), "flow": hose.flow(), "settling": hose.settling, "bits": bits});
        }
        if let Some(fire) = facts.things.fires.get(&id) {
            entry["fire"] = plain(fire)?;
        }
        Ok(entry)
    });
    let items = entries.collect::<anyhow::Result<Vec<_>>>()?;
    Ok(
        json!({"items": items, "ledger": now.world.things.ledger, "links": plain(&now.world.things.links)?}),
    )
}

/// With the tasks that somebody could begin on it from where they are, and why not the others.
pub fn describe(facts: Facts, who: PersonId, target: Target) -> Value {
    let Some(body) = facts.bodies.get(who) else { return Value::Null };
    let sighting = sighting(facts, body, Some(target));
    let offers = facts.offers(who, sighting);
    let on_it = offers.iter().filter(|offer| offer.deed.target == Some(target));
    let mut verbs: Vec<_> =
        on_it.clone().filter(|it| it.refusal.is_none()).map(|it| it.deed.task.name()).collect();
    verbs.dedup();
    let refused = on_it.filter(|it| !verbs.contains(&it.deed.task.name()));
    let refused: serde_json::Map<_, _> =
        refused.map(|it| (it.deed.task.to_string(), json!(it.refusal))).collect();
    json!({
        "id": targets::id(facts, target),
        "name": client::words::name(facts, target),
        "about": client::words::remarks(facts, who, sighting),
        "verbs": ([&["walk_to"], &verbs[..]].concat()),
        "refused": refused,
    })
}
