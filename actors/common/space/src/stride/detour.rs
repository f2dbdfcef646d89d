//! Going round what cannot be got over.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{BODY_HEIGHT, Motion};
use crate::Space;
use crate::solid::Solid;

/// The metres that are kept between a body's middle and what it goes round.
const BERTH: f32 = 0.6;
/// What comes nearer than this to their line is in the way, if it is higher than that.
const BRUSHING: f32 = 0.45;
const LOW: f32 = 0.1;
/// The metres that they look ahead, and the seconds of their way on top of that.
const SIGHT: f32 = 1.2;
const FORESIGHT: f32 = 0.45;
/// The most m/s at which anybody does so.
const SWERVING: f32 = 3.6;
const SOUNDING: f32 = 0.25;

impl Space {
    /// A velocity, turned aside as little as it takes to pass the next thing in its way.
    pub(super) fn round(&self, motion: &Motion, velocity: Vec2, metres_left: f32) -> Vec2 {
        let (feet, way) = (motion.feet, velocity.normalize_or_zero());
        let reach = (SIGHT + FORESIGHT * motion.velocity.length()).min(metres_left - BRUSHING);
        let mut soundings = (1..=(reach / SOUNDING) as u32).map(|count| count as f32 * SOUNDING);
        let met = soundings.find_map(|metres| self.in_the_way(feet, feet.xz() + metres * way));
        let Some(solid) = met else { return velocity };
        let past = |side: f32| Vec2::from_angle(side * swerve(solid, feet.xz(), way, side));
        let [one, other] =
            [1.0, -1.0].map(|side| past(side).rotate(velocity.clamp_length_max(SWERVING)));
        // Having chosen a side, they keep to it.
        let bent = way + 2.0 * motion.velocity.xz().clamp_length_max(1.0);
        if one.dot(bent) >= other.dot(bent) { one } else { other }
    }

    fn in_the_way(&self, feet: Vec3, at: Vec2) -> Option<&Solid> {
        self.solids.near(at).find(|solid| {
            let is_beside = solid.top > feet.y + LOW && solid.bottom < feet.y + BODY_HEIGHT;
            solid.blocks_walkers() && is_beside && solid.distance(at) < BRUSHING
        })
    }
}

/// The radians by which a way must turn to one side to pass all four corners of a solid.
fn swerve(solid: &Solid, from: Vec2, way: Vec2, side: f32) -> f32 {
    let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|it| solid.plot.point(it) - from);
    let passing = |corner: Vec2| {
        let is_ahead = corner.dot(way) > -BERTH;
        let clearing = ((BERTH + solid.round) / corner.length()).min(1.0).asin();
        if is_ahead { side * way.angle_to(corner) + clearing } else { 0.0 }
    };
    corners.into_iter().map(passing).fold(0.0, f32::max).min(2.0)
}
