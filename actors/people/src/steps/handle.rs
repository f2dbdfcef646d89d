//! Walks up to an item and does something to it, with the same task as a player would.

use std::f32::consts::TAU;

use content::Verb;
use glam::{Vec2, Vec3Swizzles};
use model::{Goal, ItemId, Pace, Target};
use serde::{Deserialize, Serialize};
use verbs::{Facts, Sighting};

use super::GoTo;
use crate::behaviour::{Outcome, Pending, stay_while};
use crate::situation::Situation;

/// Metres from an item's middle at which they look for a place to stand, in so many directions.
const DISTANCES: [f32; 4] = [0.7, 1.1, 1.5, 1.9];
const DIRECTIONS: u8 = 12;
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
        let facts = Facts::of(now.snapshot);
        if self.has_begun {
            return stay_while(facts.things.works.contains_key(&now.who));
        }
        let at = facts.placement(self.item).map_err(|_| Pending::Never)?.at;
        stay_while(now.body.berth.is_some() || now.snapshot.world.feats.get(now.who).is_some())?;
        let is_under_way = matches!(self.go, GoTo::Going { .. });
        if is_under_way || at.xz().distance(now.body.at()) > AT_HAND {
            self.go.step(now, 0.25, Pace::Walk, |now| place_by(at.xz(), now))?;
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
    let deed = Facts::of(now.snapshot).deed(now.who, sighting, |task| task.verb == verb);
    now.ask(Goal::Work(deed.ok_or(Pending::Never)?));
    Ok(())
}

/// As close to a point as there is room, and on their own side of it.
fn place_by(point: Vec2, now: &Situation) -> Option<Vec2> {
    let way = |number| Vec2::from_angle(TAU * f32::from(number) / f32::from(DIRECTIONS));
    let away = |spot: &Vec2| spot.distance_squared(now.body.at());
    DISTANCES.into_iter().find_map(|metres| {
        let spots = (0..DIRECTIONS).map(|number| point + way(number) * metres);
        let open = spots.filter(|spot| now.space().is_open(*spot, 0.1));
        let eye = |spot: Vec2| now.space().on_floor(spot) + glam::Vec3::Y;
        let in_sight = open.filter(|it| !now.space().solids.wall_between(eye(*it), eye(point)));
        in_sight.min_by(|one, other| away(one).total_cmp(&away(other)))
    })
}
