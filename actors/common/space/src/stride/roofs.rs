//! Standing on a roof, and the care that is taken up there.

use content::Climb;
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{BODY_RADIUS, Motion, STEP_HEIGHT};
use crate::Space;
use crate::feat::Agility;
use crate::solid::{Role, Solid};

/// The m/s of somebody without a care.
const HIGH_PACE: f32 = 1.5;
/// The most m/s² by which anybody sets off or stops.
const GINGERLY: f32 = 3.5;

impl Agility {
    /// What is left on a roof of the velocity that they wish for. Drink makes them bolder.
    pub(super) fn warily(&self, motion: &Motion, wish: Vec2, seconds: f32) -> Vec2 {
        let caution = 0.6 - 0.15 * self.fitness - 0.3 * self.drunk;
        let wish = wish.clamp_length_max(HIGH_PACE * (1.0 - 0.5 * caution));
        motion.velocity.xz().move_towards(wish, GINGERLY * seconds)
    }
}

impl Space {
    /// The sloping roof that feet stand on.
    pub fn roof_under(&self, feet: Vec3) -> Option<&Solid> {
        /// In metres.
        const TOUCHING: f32 = 0.1;
        let at = feet.xz();
        self.solids.near(at).find(|solid| {
            solid.pitch.is_some()
                && feet.y > solid.bottom
                && solid.distance(at) < BODY_RADIUS / 2.0
                && (solid.top_at(at) - feet.y).abs() < TOUCHING
        })
    }

    /// The top at a point that lies `within` some metres of a `level`, if a body can stand there
    /// with both feet.
    pub fn standing_room(&self, at: Vec2, level: f32, within: f32) -> Option<Vec3> {
        let bears = |solid: &&Solid| {
            let is_firm = solid.climb != Climb::Never || solid.pitch.is_some();
            is_firm && solid.role != Role::Barrier && solid.distance(at) < -BODY_RADIUS
        };
        let tops = self.solids.near(at).filter(bears).map(|solid| solid.top_at(at));
        let top = tops.filter(|top| (top - level).abs() <= within).reduce(f32::max)?;
        let feet = at.extend(top).xzy();
        self.has_room(feet, super::ELBOW_ROOM, STEP_HEIGHT).then_some(feet)
    }
}
