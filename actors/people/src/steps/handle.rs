//! Walks up to an item and does something to it, with the same task as a player would.

use content::Verb;
use glam::Vec3Swizzles;
use model::{Goal, ItemId, Pace, Target};
use serde::{Deserialize, Serialize};
use verbs::Sighting;

use super::{GoTo, spots};
use crate::behaviour::{Outcome, Pending, stay_while};
use crate::situation::Situation;

/// From within so many metres they need not walk.
const AT_HAND: f32 = 1.6;

#[derive(Clone, Serialize, Deserialize)]
pub struct Handle {
    pub item: ItemId,
    go: GoTo,
    has_begun: bool,
}

impl Handle {
    pub fn new(item: ItemId) -> Self {
        Self { item, go: GoTo::default(), has_begun: false }
    }

    /// Through once the task is over, whatever came of it. `is_meant` picks the task by its verb.
    pub fn step(&mut self, now: &mut Situation, is_meant: impl Fn(Verb) -> bool) -> Outcome {
        let facts = now.facts();
        if self.has_begun {
            return stay_while(facts.things.works.contains_key(&now.who));
        }
        let at = facts.placement(self.item).map_err(|_| Pending::Never)?.at;
        stay_while(now.body.berth.is_some() || now.snapshot.world.feats.get(now.who).is_some())?;
        let is_under_way = matches!(self.go, GoTo::Going { .. });
        if is_under_way || at.xz().distance(now.body.at()) > AT_HAND {
            self.go.step(now, 0.25, Pace::Walk, |now| spots::beside(at.xz(), false, now))?;
        }
        let sighting = Sighting { target: Some(Target::Item(self.item)), at };
        let deed = facts.deed(now.who, sighting, |task| is_meant(task.verb));
        now.ask(Goal::Work(deed.ok_or(Pending::Never)?));
        self.has_begun = true;
        Err(Pending::NotYet)
    }
}

/// Begins a task with a verb that needs no target. It fails if none can be done just now.
pub fn do_here(now: &mut Situation, verb: Verb) -> Outcome {
    let sighting = Sighting { target: None, at: now.body.feet };
    let deed = now.facts().deed(now.who, sighting, |task| task.verb == verb);
    now.ask(Goal::Work(deed.ok_or(Pending::Never)?));
    Ok(())
}
