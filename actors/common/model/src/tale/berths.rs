//! The seat or the bed that a goal to rest somewhere means.

use content::story::{Goal, Mark};
use content::{Id, Repose, Task, Verb};
use glam::{Vec3, Vec3Swizzles};

use super::Reading;
use super::reading::tagged;
use crate::Target;

/// Metres from a seat within which somebody has it.
const TAKEN: f32 = 0.45;
/// In town the spot of a table is beside the chair that is kept for the player, within so many metres.
const BESIDE: f32 = 1.0;
/// Metres above the floor at which a table is in the way, and those that the way round it counts for.
const TABLE: (f32, f32) = (0.7, 6.0);

impl Reading<'_> {
    /// None unless the goal is to rest at a spot, and there is a place for that.
    pub(super) fn berth_for(self, goal: &Goal) -> Option<Vec3> {
        let (Mark::Spot(spot), task) = goal.at.zip(goal.task)? else { return None };
        let (content, middle) = (&self.snapshot.content, self.point(Mark::Spot(spot))?);
        match content.tasks.get(task)?.verb {
            Verb::Rest(Repose::Sit) if content.site.town.is_some() => {
                self.free_seat(middle, BESIDE)
            }
            Verb::Rest(Repose::Sit) => {
                self.free_seat(middle, content.story.spots.get(spot)?.within)
            }
            Verb::Rest(Repose::Sleep(_)) => self.bed(task).map(|it| it.1),
            _ => None,
        }
    }

    /// The one that the player gets to soonest.
    fn free_seat(self, middle: Vec3, metres: f32) -> Option<Vec3> {
        let (world, (me, body)) = (&self.snapshot.world, self.player()?);
        let others = world.bodies.iter().filter(|it| it.0 != me);
        let taken = Vec::from_iter(others.filter_map(|it| Some(it.1.berth?.at)));
        let stations = world.space.fixtures.iter().flat_map(|it| &it.1.stations);
        let rated = stations.filter(|it| it.seat > 0.0).filter_map(|station| {
            let at = station.berth.filter(|it| it.distance(middle) <= metres)?;
            taken.iter().all(|it| it.distance(at.xz()) > TAKEN).then_some(())?;
            let [from, to] = [body.feet, at].map(|it| it + Vec3::Y * TABLE.0);
            let is_cut_off = world.space.sweep(from, to, 0.0) < from.distance(to) - TAKEN;
            Some((from.distance(to) + TABLE.1 * f32::from(is_cut_off), at))
        });
        rated.min_by(|one, other| one.0.total_cmp(&other.0)).map(|it| it.1)
    }

    /// The player's own tent if that stands, and else the nearest that is anybody's.
    pub fn bed(self, task: Id<Task>) -> Option<(Target, Vec3)> {
        let (content, world) = (&self.snapshot.content, &self.snapshot.world);
        let (sorts, me) = (&content.tasks.get(task)?.on, self.player()?.0);
        let tents = sorts.iter().flat_map(|tag| tagged(*tag, self.snapshot));
        let mut own = tents.filter(|it| it.1.owner == Some(me) && it.1.is_usable(content));
        let own = own.find_map(|(id, it)| Some((Target::Item(id), it.place.placement()?.at)));
        let shared = world.space.fixtures.iter().filter(|it| sorts.contains(&it.1.kind.cast()));
        let doors = shared.filter_map(|(id, it)| {
            Some((Target::Fixture(id), world.space.on_floor(it.stations.first()?.approach)))
        });
        own.or_else(|| doors.min_by(|a, b| self.metres_to(a.1).total_cmp(&self.metres_to(b.1))))
    }
}
