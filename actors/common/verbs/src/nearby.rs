//! What a task finds beside somebody who does not aim at anything that fits it.

use content::Task;
use glam::Vec3;
use model::{Deed, PersonId, Target};

use crate::{Attempt, Facts};

/// With its point that is nearest to somebody's feet, and the metres to that.
type Neighbour = (Target, Vec3, f32);

impl Facts<'_> {
    /// The items and the placed things within somebody's range, the nearest first.
    pub(crate) fn neighbours(self, who: PersonId) -> Vec<Neighbour> {
        let Some(body) = self.bodies.get(who) else { return Vec::new() };
        let (items, fixtures) =
            (self.items().near(body.at(), Attempt::RANGE), &self.space.fixtures);
        let items = items.into_iter().map(|it| Target::Item(it.0));
        let placed = fixtures.iter().filter(|it| it.1.plot.distance(body.at()) <= Attempt::RANGE);
        let near = items.chain(placed.map(|it| Target::Fixture(it.0))).filter_map(|target| {
            self.point_on(target, body.feet).map(|at| (target, at, at.distance(body.feet)))
        });
        let mut near: Vec<_> = near.collect();
        near.sort_by(|one, other| one.2.total_cmp(&other.2));
        near
    }

    /// Aimed at the first of those that is as near as its task wants.
    pub(crate) fn retargeted(
        self,
        who: PersonId,
        (task, deed): (&Task, Deed),
        near: &[Neighbour],
    ) -> Option<Deed> {
        self.on_the_first(who, deed, &near[..near.partition_point(|it| it.2 <= task.nearby)])
    }

    /// Aimed at the first to which it can be done.
    pub(crate) fn on_the_first(
        self,
        who: PersonId,
        deed: Deed,
        near: &[Neighbour],
    ) -> Option<Deed> {
        let mut deeds =
            near.iter().map(|&(target, at, _)| Deed { target: Some(target), at, ..deed });
        deeds.find(|deed| self.check(who, *deed).is_ok())
    }
}
