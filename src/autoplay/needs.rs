//! What a bot does about the tags under the clock.

use content::{Id, Need, Task};
use model::Command;

use super::hands::Limbs;

/// Each need with the task that helps.
const HELPS: [(Need, &str); 3] =
    [(Need::Bladder, "pee"), (Need::Thirst, "drink"), (Need::Hunger, "eat")];
const PRESSING: f32 = 0.8;

pub struct Relief(Id<Task>);

/// One that presses and can be seen to, or that it is seeing to already.
pub fn pressing(limbs: &Limbs) -> Option<Relief> {
    let snapshot = limbs.facts.snapshot;
    (snapshot.content.is_the_farm() && !limbs.body.hidden).then_some(())?;
    let at_it = limbs.facts.things.works.get(&limbs.me).map(|it| it.deed.task);
    HELPS.into_iter().find_map(|(need, task)| {
        let (task, level) = (Id::new(task), snapshot.people.need(limbs.me, need)?);
        (at_it == Some(task) || level >= PRESSING && limbs.can_equip(task)).then_some(Relief(task))
    })
}

impl Relief {
    pub fn seek(self, limbs: &mut Limbs) -> Option<Command> {
        limbs.work(self.0, limbs.body.feet, None)
    }
}
