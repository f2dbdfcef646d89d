//! How far a part of a body must give way to the ground and to solids, without ever jumping.

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};
use space::{Role, Solid, Space};

use crate::mix::{ramp, soft_max};

/// Metres over which the way out of a solid swings round its edges.
const ROUNDING: f32 = 0.03;
/// No solid pushes anything by more metres.
const FURTHEST: f32 = 0.15;

/// The shift that takes a ball out of everything. It sets in `give` metres before it is due.
/// A floor that lies below a body's `hips`, however thin, lets nothing through.
pub fn push(space: &Space, centre: Vec3, radius: f32, give: f32, hips: f32) -> Vec3 {
    let due = |gap: f32| soft_max(radius - gap, 0.0, give);
    let lifted = centre + Vec3::Y * due(centre.y - space.ground.height(centre.xz()));
    let out_of = |at: Vec3, solid: &Solid| {
        let beside = solid.distance(at.xz());
        let is_floor = f32::from(solid.role == Role::Floor);
        let top = solid.top_at(at.xz());
        let bottom = solid.bottom_at(at.xz()) - is_floor * 0.5 * ramp(0.0, 0.08, hips - top);
        let above = (at.y - top).max(bottom - at.y);
        let gap = Vec2::new(beside, above).max(Vec2::ZERO).length() + beside.max(above).min(0.0);
        if gap > radius + give {
            return at;
        }
        // Slopes of the distance over a few centimetres have no seam in the middle of a thing.
        let slope = |way: Vec2| solid.distance(at.xz() + way) - solid.distance(at.xz() - way);
        let level = Vec2::from(Vec2::AXES.map(|axis| slope(axis * ROUNDING))) / (2.0 * ROUNDING);
        let upwards = ((at.y - top.midpoint(bottom)) / ROUNDING).tanh();
        let sideways = 0.5 + 0.5 * ((beside - above) / ROUNDING).tanh();
        let way = vec3(level.x * sideways, upwards * (1.0 - sideways), level.y * sideways);
        at + way * due(gap).min(FURTHEST)
    };
    space.solids.near(centre.xz()).filter(|solid| !solid.is_fence()).fold(lifted, out_of) - centre
}

/// The normal of the ground under a body that lies at a point.
pub fn up(space: &Space, at: Vec3) -> Vec3 {
    const HALF_A_BODY: f32 = 0.5;
    // Floors and the tops of things are level.
    let floor = space.floor_under(at);
    if floor > space.ground.height(at.xz()) {
        return Vec3::Y;
    }
    let fall = |way: Vec2| space.ground.height(at.xz() - way) - space.ground.height(at.xz() + way);
    let [x, z] = Vec2::AXES.map(|axis| fall(axis * HALF_A_BODY));
    vec3(x, 2.0 * HALF_A_BODY, z).normalize()
}
