//! What comes next, so that one press of a button does a whole job.

use content::{Rhythm, Verb};
use model::{Deed, PersonId, Refusal, Target, Work};

use crate::Facts;

impl Facts<'_> {
    /// The next stroke while the button is held: the same again, unless that is done with and
    /// something near follows from it.
    pub fn going_on(self, who: PersonId, work: &Work) -> Result<Deed, Refusal> {
        let last = work.deed;
        match self.content.tasks.get(last.task).map(|task| task.verb) {
            // A mind picks its next cut by itself, with its own eye.
            Some(Verb::Cut(_)) if work.is_through => {
                Refusal::Pointless.unless(self.snapshot.world.players.contains(&who))?;
                self.next_stroke(who, last)
            }
            Some(Verb::Rip(_)) if work.is_through => Err(Refusal::Pointless),
            Some(Verb::Gather) => {
                let next = self.on_the_first(who, last, &self.neighbours(who));
                self.check(who, next.ok_or(Refusal::Pointless)?)
            }
            _ => self.check(who, last),
        }
    }

    /// The first task of `then` that can follow one that has ended, with the same hand if it can.
    pub fn sequel(self, who: PersonId, ended: &Work) -> Option<Deed> {
        let (task, hand) = (self.content.tasks.get(ended.deed.task)?, ended.deed.hand);
        let goes_on = ended.deed.keep_on || task.rhythm == Rhythm::Once && ended.effects > 0;
        let target = ended.deed.target.or(ended.tool.map(Target::Item));
        let tries = task.then.iter().flat_map(|task| [(*task, hand), (*task, hand.other())]);
        let mut deeds = tries.map(|(task, hand)| Deed { task, hand, target, ..ended.deed });
        deeds.find(|deed| goes_on && self.check(who, *deed).is_ok())
    }
}
