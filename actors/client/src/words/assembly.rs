//! How far something has been put up.

use model::PersonId;
use verbs::{Facts, Sighting};

use super::contents::seen;

/// Of the first stage that is not done.
pub fn progress(facts: Facts, _: PersonId, sighting: Sighting) -> Option<String> {
    let (_, item, _) = seen(facts, sighting)?;
    let stage = item.phases(facts.content).find(|it| !it.is_done())?;
    let (share, done, steps) =
        ((100.0 * stage.share()).round(), stage.steps_done(), stage.numbers.len());
    let values: [(&str, &dyn std::fmt::Display); 3] =
        [("share", &share), ("done", &done), ("steps", &steps)];
    let is_told = stage.is_begun() || stage.phase.anchors;
    is_told.then(|| facts.content.texts.fill(&format!("phase.{}", stage.phase.name), &values))
}
