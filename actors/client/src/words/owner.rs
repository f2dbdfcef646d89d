//! Whose something is.

use model::{PersonId, Target};
use verbs::{Facts, Sighting};

use super::contents::seen;

/// Of what belongs to somebody else.
pub fn whose(facts: Facts, who: PersonId, sighting: Sighting) -> Option<String> {
    let owner = seen(facts, sighting)?.1.owner.filter(|owner| *owner != who)?;
    facts.bodies.get(owner)?.persona.member()?;
    let name = super::name(facts, Target::Person(owner));
    Some(facts.content.texts.fill("about.whose", &[("name", &name)]))
}
