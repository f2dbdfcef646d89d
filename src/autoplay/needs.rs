//! What a bot does about the tags under the clock.

use content::story::Mark;
use content::{Id, Need, Task};
use glam::Vec3;
use model::{Command, Snapshot};

use super::hands::Limbs;

/// Each need with the task that helps.
const HELPS: [(Need, &str); 3] =
    [(Need::Bladder, "pee"), (Need::Thirst, "drink_first"), (Need::Hunger, "eat")];
const PRESSING: f32 = 0.8;

pub struct Relief {
    task: Id<Task>,
    at: Vec3,
}

/// One that presses and can be seen to, or that it is seeing to already.
pub fn pressing(limbs: &Limbs) -> Option<Relief> {
    let snapshot = limbs.facts.snapshot;
    (snapshot.content.is_the_farm() && !limbs.body.hidden).then_some(())?;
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
