//! How a ladder stands, or would.

use content::{LadderVerb, Verb};
use model::{Deed, Hand, Part, PersonId, Stand, Target};
use verbs::{Attempt, Facts, Sighting};

/// Of the one that is looked at.
pub fn steadiness(facts: Facts, _: PersonId, sighting: Sighting) -> Option<String> {
    let Target::Item(id) = sighting.target? else { return None };
    let stand = facts.item(id).ok()?.stand.filter(|stand| stand.handling.is_none())?;
    let is_held = facts.things.who_has(Part::Steadies, id).is_some();
    let key = if is_held { Some("ladder.held") } else { wobbliness(&stand) };
    Some(facts.content.texts.get(key?).into())
}

/// Of the one in the hand, if it were leant where they look.
pub fn prospect(facts: Facts, who: PersonId, sighting: Sighting) -> Option<String> {
    let Target::Item(id) = sighting.target? else { return None };
    facts.items().held_by(who).find(|it| it.0 == id)?;
    let (task, _) =
        facts.content.tasks.iter().find(|it| it.1.verb == Verb::Ladder(LadderVerb::Lean))?;
    let (stand, _) = [Hand::Right, Hand::Left].into_iter().find_map(|hand| {
        let deed = Deed { task, hand, target: None, at: sighting.at, keep_on: false };
        Attempt::new(facts, who, deed).and_then(|it| it.putting_up(LadderVerb::Lean)).ok()
    })?;
    let leads = stand.exit.map_or("ladder.leads_nowhere", |_| "ladder.reaches");
    let keys = [leads].into_iter().chain(wobbliness(&stand));
    Some(keys.map(|key| facts.content.texts.get(key)).collect::<Vec<_>>().join(", "))
}

fn wobbliness(stand: &Stand) -> Option<&'static str> {
    let grades = Stand::WOBBLY.into_iter().zip(["ladder.a_bit_wobbly", "ladder.very_wobbly"]);
    grades.filter(|(below, _)| stand.steadiness < *below).map(|(_, key)| key).next_back()
}
