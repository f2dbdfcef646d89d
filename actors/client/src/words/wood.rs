//! How far a cut has got, where a tree will come down and what it costs, and how a pile stands.

use content::{Carry, Cutting, Penalty, Verb};
use model::{Landing, PersonId, Target};
use verbs::wood::{InTheWay, Stroke};
use verbs::{Attempt, Facts, Sighting};

use super::contents::seen;

/// Of a standing tree, with what somebody has in their hands.
fn felling(facts: Facts, who: PersonId, sighting: Sighting) -> Option<Stroke> {
    let pieces = facts.content.forestry.pieces;
    let is_notched = seen(facts, sighting).is_some_and(|it| it.1.kind == pieces.tree);
    let is_whole = matches!(sighting.target, Some(Target::Plant(_)));
    let offers = (is_notched || is_whole).then(|| facts.offers(who, sighting))?;
    offers.into_iter().find_map(|offer| {
        let attempt = Attempt::new(facts, who, offer.deed).ok()?;
        let Verb::Cut(blade) = attempt.task.verb else { return None };
        attempt.stroke(blade).ok().filter(|_| blade.way == Cutting::Across)
    })
}

pub fn penalty(facts: Facts, who: PersonId, sighting: Sighting) -> Option<String> {
    let (content, tree) = (facts.content, felling(facts, who, sighting)?.piece.timber.tree);
    let (key, euros) = match content.forestry.penalty(&tree, &content.site)? {
        Penalty::Price(euros) => ("about.tree_price", euros),
        Penalty::Fine(euros) => ("about.tree_fine", euros),
    };
    Some(content.texts.fill(key, &[("euros", &euros)]))
}

pub fn fall(facts: Facts, who: PersonId, sighting: Sighting) -> Option<String> {
    let lane = felling(facts, who, sighting)?.lane(facts.bodies.get(who)?.at());
    let texts = &facts.content.texts;
    if let Some(rigging) = facts.rigging().filter(|it| it.tree == lane.tree) {
        let key = match rigging.outlook(facts.things, facts.snapshot).0 {
            Landing::Planned => "about.old_tree_held",
            Landing::Aside => "about.old_tree_unsure",
            Landing::WithItsLean => "about.old_tree_leans",
        };
        return Some(texts.get(key).into());
    }
    let (key, name) = match lane.in_the_way(facts) {
        None => ("about.falls_clear", String::new()),
        Some(InTheWay::Building(_)) => ("about.falls_on_a_roof", String::new()),
        Some(InTheWay::Other(it @ Target::Person(other))) => {
            let is_named = facts.bodies.get(other)?.persona.member().is_some();
            (
                if is_named { "about.falls_on_somebody" } else { "about.falls_on" },
                super::name(facts, it),
            )
        }
        Some(InTheWay::Other(it)) => ("about.falls_on", super::name(facts, it)),
    };
    Some(texts.fill(key, &[("name", &name)]))
}

pub fn cut(facts: Facts, _: PersonId, sighting: Sighting) -> Option<String> {
    let share = (100.0 * seen(facts, sighting)?.1.timber.cut?.done).floor();
    Some(facts.content.texts.fill("about.cut", &[("share", &share)]))
}

pub fn boughs(facts: Facts, _: PersonId, sighting: Sighting) -> Option<String> {
    let (_, item, _) = seen(facts, sighting)?;
    let count = item.timber.boughs.count_ones();
    let is_told = count > 0 && item.kind != facts.content.forestry.pieces.tree;
    is_told.then(|| facts.content.texts.fill("about.boughs", &[("count", &count)]))
}

pub fn pile(facts: Facts, _: PersonId, sighting: Sighting) -> Option<String> {
    let (id, _, kind) = seen(facts, sighting)?;
    let is_a_pile = kind.carry == Carry::Never && kind.racks.iter().any(|rack| rack.piled);
    let count = is_a_pile.then(|| facts.items().inside(id).count())?;
    Some(facts.content.texts.fill("about.pile", &[("count", &count)]))
}
