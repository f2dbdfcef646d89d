//! What somebody can do with their legs and arms just now.

use space::Agility;

use crate::body::Body;
use crate::roster::PersonId;
use crate::snapshot::Snapshot;

/// What a body and its mind are up to just now.
pub fn agility(who: PersonId, body: &Body, snapshot: &Snapshot) -> Agility {
    let traits = snapshot.traits(who, body);
    let shown = snapshot.people.doings.get(who).map(|doing| doing.demeanour).unwrap_or_default();
    Agility {
        height: traits.height,
        fitness: traits.fitness * traits.youth(),
        clumsiness: traits.clumsiness,
        drunk: shown.drunk,
        tired: shown.tired,
        slippery: slipperiness(body, snapshot),
        hands_free: !snapshot.world.things.is_unfit(who)
            && !body.held.is_some_and(|held| held.is_in_hand())
            && snapshot.world.things.items.held_by(who).next().is_none(),
    }
}

/// The kilos that they can lift.
pub fn strength(who: PersonId, body: &Body, snapshot: &Snapshot) -> f32 {
    const USUAL: f32 = 40.0;
    const IN_PLASTER: f32 = 0.25;
    let Agility { fitness, tired, .. } = agility(who, body, snapshot);
    let spared = if snapshot.world.things.is_unfit(who) { IN_PLASTER } else { 1.0 };
    spared * USUAL * (0.8 + 0.4 * fitness) * (1.0 - 0.4 * tired)
}

/// From 0 to 1.
pub fn slipperiness(body: &Body, snapshot: &Snapshot) -> f32 {
    snapshot.world.underfoot(body.feet).slipperiness()
}
