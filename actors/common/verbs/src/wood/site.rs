//! Showing somebody where a new woodpile goes.

use content::{Id, ItemKind, Label, Plot, Verb};
use glam::{Vec2, Vec3Swizzles, vec2};
use model::{Deed, PersonId, Refusal};

use crate::{Attempt, Facts, Verdict};

/// Metres from whoever shows the place: to the pile's middle, and within which the other looks on.
const AHEAD: f32 = 2.4;
const LOOKING_ON: f32 = 25.0;
/// The metres by which the floor under it may rise.
const SLOPE: f32 = 0.25;

impl Facts<'_> {
    /// The ground that a deed would take up, with its front to whoever does it.
    pub fn marked_out(self, who: PersonId, deed: Deed) -> Option<Plot> {
        let Verb::MarkOut { kind, .. } = self.content.tasks.get(deed.task)?.verb else {
            return None;
        };
        let body = self.bodies.get(who)?;
        let way = (deed.at.xz() - body.at()).normalize_or(model::direction(body.yaw));
        Some(Plot::new(
            body.at() + way * AHEAD,
            self.content.items[kind].size.xz(),
            model::yaw(-way),
        ))
    }
}

pub fn mark_out(attempt: &Attempt, kind: Id<ItemKind>, shown_to: Label) -> Verdict {
    let (people, space) = (&attempt.snapshot.people, attempt.space);
    let looks_on = |who: &PersonId| {
        people.doings.get(*who).is_some_and(|it| it.activity.name() == shown_to.0)
            && attempt
                .bodies
                .get(*who)
                .is_some_and(|it| it.feet.distance(attempt.body.feet) < LOOKING_ON)
    };
    Refusal::Pointless.unless(people.portraits.ids().iter().any(looks_on))?;
    let plot = attempt.marked_out(attempt.who, attempt.deed).ok_or(Refusal::Pointless)?;
    let middle = space.on_floor(plot.at);
    let is_free = |at: Vec2| {
        attempt.content.site.grounds.contains(at)
            && space.is_open(at, 0.1)
            && (space.floor_height(at) - middle.y).abs() < SLOPE
            && attempt.things.fires.values().all(|fire| fire.at.xz().distance(at) > AHEAD)
    };
    let half = attempt.content.items[kind].size.x / 2.0;
    let mut points =
        [-1.0, -0.5, 0.0, 0.5, 1.0].into_iter().map(|it| plot.to_world(vec2(it * half, 0.0)));
    let is_taken =
        attempt.bodies.values().iter().any(|it| plot.distance(it.at()) < space::BODY_RADIUS);
    let is_walled_off =
        space.solids.wall_between(attempt.chest(), middle.with_y(attempt.chest().y));
    Refusal::NoRoom.unless(points.all(is_free) && !is_taken && !is_walled_off).map(|()| middle)
}
