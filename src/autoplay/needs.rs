//! What a bot does about the tags under the clock.

use content::story::Mark;
use content::{Id, Need, Task};
use glam::Vec3;
use model::{Command, Snapshot, Tick};

use super::hands::Limbs;

/// Each need with the task that helps.
const HELPS: [(Need, &str); 3] =
    [(Need::Bladder, "pee"), (Need::Thirst, "drink_first"), (Need::Hunger, "eat")];
const PRESSING: f32 = 0.8;
/// It tries for so many seconds out of so many.
const TRYING: (f32, f32) = (60.0, 400.0);

pub struct Relief {
    task: Id<Task>,
    at: Vec3,
}

#[derive(Default)]
pub struct Needs {
    /// Since when it has been trying.
    since: Option<Tick>,
}

impl Needs {
    /// If nothing has helped after a while, it puts up with them for a longer one.
    pub fn due(&mut self, limbs: &Limbs) -> Option<Relief> {
        let (relief, now) = (pressing(limbs), limbs.facts.snapshot.clock.tick);
        self.since = relief.as_ref().map(|_| self.since.unwrap_or(now));
        relief.filter(|_| self.since.is_some_and(|it| now.seconds_since(it) % TRYING.1 < TRYING.0))
    }
}

/// One that presses and can be seen to, or that it is seeing to already.
fn pressing(limbs: &Limbs) -> Option<Relief> {
    let snapshot = limbs.facts.snapshot;
    (snapshot.content.is_the_farm() && !snapshot.people.is_asleep(limbs.me)).then_some(())?;
    let at_it = limbs.facts.things.works.get(&limbs.me).map(|it| it.deed.task);
    HELPS.into_iter().find_map(|(need, task)| {
        let (task, level) = (Id::new(task), snapshot.people.need(limbs.me, need)?);
        let presses = level >= PRESSING && is_to_be_had(task, limbs)?;
        (presses || at_it == Some(task)).then_some(())?;
        let on = snapshot.content.tasks.get(task)?.on.first();
        let at =
            on.map_or(Some(limbs.body.feet), |tag| snapshot.reading().point(Mark::Item(*tag)))?;
        Some(Relief { task, at })
    })
}

/// Of what it takes. It does not beg.
fn is_to_be_had(task: Id<Task>, limbs: &Limbs) -> Option<bool> {
    let Snapshot { content, world, .. } = limbs.facts.snapshot;
    let takes = &content.tasks.get(task)?.with;
    let mut held = world.things.items.held_by(limbs.me);
    let lacks = takes.iter().any(|tag| *tag != content::TAGS.nothing)
        && !held.any(|(_, item)| takes.iter().any(|tag| item.has_tag(*tag, content)));
    Some(!lacks || limbs.facts.snapshot.reading().tool_for(task)?.bearer.is_none())
}

impl Relief {
    pub fn seek(self, limbs: &mut Limbs) -> Option<Command> {
        limbs.work(self.task, self.at, None)
    }
}
