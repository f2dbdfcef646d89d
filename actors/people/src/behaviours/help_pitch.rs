//! Comes over to a tent that a player is putting up or taking down, and works on it with them.

use content::{Id, Labour, Task, Verb};
use glam::Vec3Swizzles;
use model::{Deed, Goal, ItemId, Pace, Role, Target};
use serde::{Deserialize, Serialize};
use verbs::Sighting;

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending, Reason, stay_while};
use crate::helping::{self, Aid};
use crate::situation::Situation;
use crate::steps::GoTo;

/// Metres from which they see it, and from its edge at which they stop.
const SEEN_FROM: f32 = 25.0;
const BEFORE_IT: f32 = 1.0;
/// The chance in each thought that they feel like it.
const WILLING: f32 = 0.12;
const MOST_HELPERS: usize = 2;

#[derive(Clone, Serialize, Deserialize)]
pub struct HelpPitch {
    item: ItemId,
    go: GoTo,
}

/// What players put up or take down just now, and how.
fn jobs<'a>(now: &Situation<'a>) -> impl Iterator<Item = (ItemId, Labour)> + use<'a> {
    let snapshot = now.snapshot;
    snapshot.world.players.iter().filter_map(move |player| {
        let deed = snapshot.world.things.works.get(player)?.deed;
        let Verb::Assemble(labour) = snapshot.content.tasks.get(deed.task)?.verb else {
            return None;
        };
        deed.keep_on.then_some((deed.item()?, labour))
    })
}

impl Behaviour for HelpPitch {
    const NAME: &'static str = "help_pitch";
    const ABOUT: &'static str = "Helps a player to put a tent up or to take it down";
    const PARTS: Parts = Parts::LEGS.and(Parts::MAIN_HAND);
    const EVERY: u32 = 1;
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.body.role == Role::Crew && !now.body.hidden).then_some(())?;
        let facts = now.facts();
        let is_near =
            |id| facts.placement(id).is_ok_and(|it| it.at.distance(now.body.feet) < SEEN_FROM);
        let (item, _) = jobs(now).find(|job| is_near(job.0))?;
        if now.aid() == Some(Aid::Tent) {
            return helping::offer(Self { item, go: GoTo::default() });
        }
        (now.roll(Self::NAME) < WILLING).then_some(())?;
        let (name, doings) = (Id::new(Self::NAME), now.snapshot.people.doings.values().iter());
        let is_needed = doings.filter(|doing| doing.activity == name).count() < MOST_HELPERS;
        let behaviour = Self { item, go: GoTo::default() };
        is_needed.then_some(Offer { want: 0.8, reason: Reason::of("asked"), behaviour })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let facts = now.facts();
        let job = jobs(now).find(|job| job.0 == self.item);
        let (Some((_, theirs)), Ok(item), Ok(placement)) =
            (job, facts.item(self.item), facts.placement(self.item))
        else {
            now.ask(Goal::LetGo);
            return Ok(());
        };
        stay_while(facts.things.works.contains_key(&now.who))?;
        let edge = placement.footprint(item.size).grown(BEFORE_IT).nearest(now.body.at());
        if !self.go.is_there() {
            self.go.step(now, 0.5, Pace::Walk, |_| Some(edge))?;
        }

        let at = edge.extend(placement.at.y).xzy();
        let sighting = Sighting { target: Some(Target::Item(self.item)), at };
        // They do what the player does, and never get ahead: pegs may come out only to move it.
        let is_alike = |task: &Task| match task.verb {
            Verb::Assemble(it) => it.phase == theirs.phase && it.pace * theirs.pace > 0.0,
            _ => false,
        };
        if let Some(deed) = facts.deed(now.who, sighting, is_alike) {
            now.ask(Goal::Work(Deed { keep_on: true, ..deed }));
        }
        Err(Pending::NotYet)
    }
}
