//! A foot as the world sees it, to and from the leg of a posture.

use glam::{EulerRot, Mat3, Vec2, Vec3, Vec3Swizzles, vec3};
use model::{direction, turn_towards};

use super::Footing;
use crate::mix::soft_max;
use crate::posture::{ANKLE_HEIGHT, BALL, HEEL, Leg};

/// A posture's foot that is this few metres up is meant to be down.
const SLACK: f32 = 0.002;

/// A foot in the world. Angles are in radians.
pub struct Placing {
    /// Under the ankle, if the foot lay flat.
    pub spot: Vec2,
    pub yaw: f32,
    pub pitch: f32,
    pub roll: f32,
    /// Of its lowest point above the ground.
    pub lift: f32,
}

impl Placing {
    pub fn of(leg: &Leg, side: f32, footing: &Footing) -> Self {
        let Vec3 { x: yaw, y: pitch, z: roll } = leg.foot.map(f32::to_radians);
        let (ground, yaw, roll) = (footing.ground, footing.yaw + side * yaw, side * roll);
        let ankle = ground.at(side * leg.ankle.x, leg.ankle.y, leg.ankle.z);
        let ahead = pivot(pitch) * ground.scale;
        let lowest = ankle + to_sole(vec3(yaw, pitch, roll), ahead, ground.scale);
        let lift = (lowest.y - ground.origin.y - SLACK).max(0.0);
        Self { spot: lowest.xz() - ahead * direction(yaw), yaw, pitch, roll, lift }
    }

    /// `floors` are the heights under the heel and the ball.
    pub fn leg(&self, floors: Vec2, wished: &Leg, side: f32, footing: &Footing) -> Leg {
        let ground = footing.ground;
        let gradient = (floors.y - floors.x) / ((HEEL + BALL) * ground.scale);
        let (ahead, pitch) = (pivot(self.pitch) * ground.scale, self.pitch - gradient.atan());
        // Seen from above, a foot on a slope is shorter.
        let level = ahead / gradient.hypot(1.0);
        let floor = floors.x + gradient * (level + HEEL * ground.scale);
        // In the air it rocks from the ball to the heel gently, or the knee would feel the change.
        let (tilt, gentle) =
            ((HEEL + BALL) * self.pitch, 1e-6 + 0.1 * self.lift.abs() / (self.lift.abs() + 0.07));
        let height = floor + self.lift + soft_max(tilt, 0.0, gentle) - tilt.max(0.0);
        let lowest = (self.spot + level * direction(self.yaw)).extend(height).xzy();
        let ankle = lowest - to_sole(vec3(self.yaw, pitch, self.roll), ahead, ground.scale);
        let ankle = ground.axes.mul_transpose_vec3(ankle - ground.origin) / ground.scale;
        let toe_out = side * turn_towards(footing.yaw, self.yaw);
        // The knee goes part of the way with a foot that the body has turned away from.
        let twist = 0.5 * (toe_out - wished.foot.x.to_radians()).sin();
        Leg {
            ankle: ankle.with_x(side * ankle.x),
            knee: Mat3::from_rotation_y(twist) * wished.knee,
            foot: vec3(toe_out, pitch, side * self.roll).map(f32::to_degrees),
        }
    }
}

/// How far before the ankle the point lies that a foot of some pitch stands on.
fn pivot(pitch: f32) -> f32 {
    if pitch > 0.0 { BALL } else { -HEEL }
}

/// From the ankle to a point of the sole, of a foot turned by yaw, pitch and roll.
fn to_sole(turn: Vec3, ahead: f32, scale: f32) -> Vec3 {
    Mat3::from_euler(EulerRot::YXZ, turn.x, turn.y, turn.z)
        * vec3(0.0, -ANKLE_HEIGHT * scale, ahead)
}
