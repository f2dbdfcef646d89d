//! The camera looks up at the big old tree for whoever has its rope, or is near as it falls.

use glam::{FloatExt, Vec3Swizzles};
use model::{PersonId, Rigging, Snapshot};

use super::Boom;

/// Metres from the tree within which its fall turns the camera.
const NEAR: f32 = 50.0;
/// Radians below the horizon, and to the left, so that the team does not hide the tree.
const PITCH: f32 = -0.16;
const PAST_THE_TEAM: f32 = 0.35;
/// The rate of easing, per second.
const SETTLE: f32 = 2.0;

impl Boom {
    /// None if there is nothing to watch.
    pub fn watch_the_old_tree(
        &mut self,
        who: PersonId,
        snapshot: &Snapshot,
        seconds: f32,
    ) -> Option<()> {
        let (world, content) = (&snapshot.world, &snapshot.content);
        let falls = world.things.old_tree.fall.is_some_and(|it| !it.is_down);
        (falls || world.things.rope_team(content).any(|it| it == who)).then_some(())?;
        let way = Rigging::of(content, &world.space)?.foot.xz() - world.bodies.get(who)?.at();
        (way.length() < NEAR).then_some(())?;
        let share = 1.0 - (-SETTLE * seconds).exp();
        self.yaw += model::turn_towards(self.view_yaw(), model::yaw(way) + PAST_THE_TEAM) * share;
        self.pitch = self.pitch.lerp(PITCH, share);
        Some(())
    }
}
