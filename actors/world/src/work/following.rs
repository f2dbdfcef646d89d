//! One task that leads on to the next, so that one press of a button does a whole job.

use content::Rhythm;
use model::{Deed, Outbox, PersonId, Snapshot, Target, Work};

use crate::World;

impl World {
    /// Begins the first task that may follow one that has ended, with the same hand if it can.
    pub(super) fn follow_on(
        &mut self,
        who: PersonId,
        ended: Work,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        let Some(task) = snapshot.content.tasks.get(ended.deed.task) else { return };
        if !(ended.deed.keep_on || task.rhythm == Rhythm::Once && ended.effects > 0) {
            return;
        }
        let (facts, hand) = (self.facts(snapshot), ended.deed.hand);
        let target = ended.deed.target.or(ended.tool.map(Target::Item));
        let tries = task.then.iter().flat_map(|task| [(*task, hand), (*task, hand.other())]);
        let mut deeds = tries.map(|(task, hand)| Deed { task, hand, target, ..ended.deed });
        if let Some(deed) = deeds.find(|deed| facts.check(who, *deed).is_ok()) {
            self.begin(who, deed, snapshot, outbox);
        }
    }
}
