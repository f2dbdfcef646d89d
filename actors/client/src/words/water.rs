//! What is wrong with a hose.

use model::PersonId;
use verbs::{Facts, Sighting};

use super::contents::seen;

/// Of the bit that is looked at, or of the whole when that is its nozzle.
pub fn hose(facts: Facts, _: PersonId, sighting: Sighting) -> Option<String> {
    let (water, texts) = (&facts.things.water, &facts.content.texts);
    if let Some((.., bit)) = water.melted_near(sighting.at).filter(|it| !it.2.taped) {
        let key = if bit.is_severed() { "about.hose_severed" } else { "about.hose_melted" };
        return Some(texts.get(key).into());
    }
    let hose = water.hoses.get(&seen(facts, sighting)?.0)?;
    let (metres, lost) = (hose.metres().round(), (100.0 * (1.0 - hose.flow())).round());
    let key = if lost > 0.0 { "about.hose_leaks" } else { "about.hose" };
    Some(texts.fill(key, &[("metres", &metres), ("share", &lost)]))
}
