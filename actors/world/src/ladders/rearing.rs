//! A ladder in the hand is held upright while it is open or about to be put up, and is tipped down
//! to get it under things.

use content::{LadderVerb, Verb};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Body, Item, Place, TICK_SECONDS};
use space::{BODY_HEIGHT, Role};

use crate::World;

/// The share of the way up or down that it goes in a second.
const QUICKNESS: f32 = 2.2;
/// The metres ahead at which they look out for what is overhead.
const SIGHT: [f32; 4] = [0.0, 0.7, 1.4, 2.1];
/// Metres above the ground of its foot while it is upright, and of its middle while it is not.
const CARRIED: (f32, f32) = (0.5, 0.7);

impl World {
    pub(super) fn rear_ladders(&mut self) {
        let changes = self.state.things.items.held().filter_map(|(id, item)| {
            let Place::Held(who, _) = item.place else { return None };
            self.content.items[item.kind].ladder?;
            let task = self
                .state
                .things
                .works
                .get(&who)
                .and_then(|it| self.content.tasks.get(it.deed.task));
            let is_leant = task.is_some_and(|task| task.verb == Verb::Ladder(LadderVerb::Lean));
            let wish = if is_leant { 1.0 } else { item.open };
            let must_dip = wish > 0.0 && self.must_dip(item, self.state.bodies.get(who)?);
            let most = QUICKNESS * TICK_SECONDS;
            let reared =
                if must_dip { 0.0 } else { wish }.clamp(item.reared - most, item.reared + most);
            (reared != item.reared).then_some((id, reared))
        });
        for (id, reared) in changes.collect::<Vec<_>>() {
            self.state.things.items.change(id, |item| item.reared = reared);
        }
    }

    /// Before a wall it would not help.
    fn must_dip(&self, ladder: &Item, body: &Body) -> bool {
        let (solids, ahead) = (&self.space.solids, model::direction(body.yaw));
        let heights = body.feet.y + BODY_HEIGHT..body.feet.y + CARRIED.0 + ladder.size.y;
        let is_under = |at: Vec2| {
            let mut overhead =
                solids.near(at).filter(|it| matches!(it.role, Role::Roof | Role::Lintel));
            overhead.any(|it| it.distance(at) < 0.35 && heights.contains(&it.bottom_at(at)))
        };
        let middle = body.feet + Vec3::Y * CARRIED.1;
        let reach = (ladder.size.y / 2.0 + SIGHT[3]) * ahead.extend(0.0).xzy();
        let is_indoors = SIGHT[..2].iter().all(|metres| is_under(body.at() - *metres * ahead));
        is_indoors
            || (SIGHT.into_iter().any(|metres| is_under(body.at() + metres * ahead))
                && !solids.wall_between(middle, middle + reach))
    }
}
