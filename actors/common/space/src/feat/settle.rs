//! Sitting or lying down on the ground, and getting up from it.

use content::Pose;
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::sprawl::{MODEL_HEIGHT, Sprawl};
use super::{Agility, Feat, FeatKind};
use crate::Space;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settle {
    /// Before and after. Just one of them is on the ground.
    pub poses: [Pose; 2],
    pub from: Vec3,
    pub to: Vec3,
    pub ahead: Vec2,
    /// See [`Tumble::vigour`](super::Tumble::vigour).
    pub vigour: f32,
}

impl Settle {
    /// The model's metres by which somebody on the ground is behind where they stood.
    pub const BACK: f32 = 0.15;

    pub fn seconds(&self) -> f32 {
        let lying = if self.poses.contains(&Pose::Lie) { 1.5 } else { 1.0 };
        lying * 3.1.lerp(2.0, self.vigour)
    }

    pub fn feet(&self, elapsed: f32) -> Vec3 {
        // The way is made while the body is neither up nor down.
        let share = (5.0 * elapsed / self.seconds() - 2.0).clamp(0.0, 1.0);
        self.from.lerp(self.to, share)
    }
}

impl Space {
    /// Whether somebody of a `height` who stands at `feet` has room to take a pose.
    pub fn has_room_for(&self, pose: Pose, height: f32, feet: Vec3, ahead: Vec2) -> bool {
        let sprawl = match pose {
            Pose::SitOnGround => Sprawl { behind: 0.75, ahead: 0.5, aside: 0.45 },
            Pose::Lie => Sprawl { behind: 1.3, ahead: 1.0, aside: 0.6 },
            _ => return true,
        };
        self.fits(sprawl, height / MODEL_HEIGHT, feet, ahead)
    }

    /// The way from one of `poses` to the other.
    pub fn settle(&self, poses: [Pose; 2], from: Vec3, ahead: Vec2, agility: &Agility) -> Feat {
        let way = if poses[0].is_on_ground() { ahead } else { -ahead };
        let at = from.xz() + way * Settle::BACK * agility.height / MODEL_HEIGHT;
        let to = at.extend(self.floor_under(at.extend(from.y).xzy())).xzy();
        let to = if self.is_open(at, 0.0) && (to.y - from.y).abs() < 0.1 { to } else { from };
        Feat::begin(FeatKind::Settle(Settle { poses, from, to, ahead, vigour: agility.pluck() }))
    }
}
