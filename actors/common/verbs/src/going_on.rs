//! What somebody does next who keeps the button held.

use content::Verb;
use glam::Vec3Swizzles;
use model::{Deed, PersonId, Refusal, Target};

use crate::{Attempt, Facts};

impl Facts<'_> {
    /// The same again, unless that is done with and something near follows from it.
    pub fn going_on(self, who: PersonId, last: Deed) -> Result<Deed, Refusal> {
        match self.content.tasks.get(last.task).map(|task| task.verb) {
            Some(Verb::Cut(_)) if self.is_through(last) => self.next_stroke(who, last),
            Some(Verb::Gather) => self.on_the_nearest(who, last),
            _ => self.check(who, last),
        }
    }

    fn on_the_nearest(self, who: PersonId, last: Deed) -> Result<Deed, Refusal> {
        let feet = self.bodies.get(who).ok_or(Refusal::NoSuchThing)?.feet;
        let near = self.items().near(feet.xz(), Attempt::RANGE).into_iter();
        let deeds = near.map(|(id, _)| Deed { target: Some(Target::Item(id)), ..last });
        let possible = deeds.filter_map(|deed| self.check(who, deed).ok());
        possible.min_by_key(|deed| (1e3 * deed.at.distance(feet)) as u32).ok_or(Refusal::Pointless)
    }
}
