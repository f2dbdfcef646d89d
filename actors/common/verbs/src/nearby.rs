//! What a task finds beside somebody who does not aim at anything that fits it.

use content::Task;
use glam::Vec3;
use model::{Deed, PersonId, Refusal, Target};

use crate::facts::Facts;

impl Facts<'_> {
    /// The deed as it is aimed, unless that is pointless and something near will do for it.
    pub(crate) fn retargeted(self, who: PersonId, task: &Task, aimed: Deed) -> Deed {
        let Some(body) = self.bodies.get(who).filter(|_| task.nearby > 0.0) else { return aimed };
        if self.check(who, aimed) != Err(Refusal::Pointless) {
            return aimed;
        }
        let (feet, metres) = (body.feet, task.nearby);
        let items = self.items().near(body.at(), metres).into_iter().map(|it| Target::Item(it.0));
        let placed =
            self.space.fixtures.iter().filter(|it| it.1.plot.distance(body.at()) <= metres);
        let targets = items.chain(placed.map(|it| Target::Fixture(it.0)));
        let mut near: Vec<(Target, Vec3)> =
            targets.filter_map(|it| Some((it, self.point_on(it, feet)?))).collect();
        near.retain(|(_, at)| at.distance(feet) <= metres);
        near.sort_by(|one, other| one.1.distance(feet).total_cmp(&other.1.distance(feet)));
        let mut deeds = near.into_iter().map(|(it, at)| Deed { target: Some(it), at, ..aimed });
        deeds.find(|deed| self.check(who, *deed).is_ok()).unwrap_or(aimed)
    }
}
