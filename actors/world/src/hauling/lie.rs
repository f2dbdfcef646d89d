//! The height and the pitch of a load: on what is under it, with one end up, or at the hips.

use content::Form;
use glam::{FloatExt, Quat, Vec2, Vec3, Vec3Swizzles};
use model::Placement;
use space::{Owner, Role, Solid};
use verbs::hauling::{Bearing, HIP, LYING, Load};

use crate::World;

/// Metres by which a thing may rise above a load's underside, and a floor above the leader's feet,
/// for the load to ride up onto it.
const KERB: (f32, f32) = (0.15, 0.8);
/// The least metres under a load that is lifted.
const CLEARANCE: f32 = 0.25;
/// The share of the way to its lie that a load covers in a tick.
const EASING: f32 = 0.22;
/// The points along a load under which the ground is felt.
const FEELERS: u8 = 7;

/// Turned the least that sets it flat, with half of its longest level edge.
fn levelled(load: &Load, form: Form, turn: Quat) -> (Quat, Vec3) {
    let axes = Vec3::AXES.map(|axis| turn * axis);
    let lies_round = form == Form::Cylinder && axes[1].y.abs() < LYING;
    let righting = if lies_round {
        Quat::from_rotation_arc(axes[1], axes[1].with_y(0.0).normalize())
    } else {
        let upright = axes[Vec3::from(axes.map(|axis| axis.y.abs())).max_position()];
        Quat::from_rotation_arc(upright * upright.y.signum(), Vec3::Y)
    };
    let edges = [0, 1, 2].map(|it| (righting * axes[it] * load.item.size[it] / 2.0).with_y(0.0));
    let longest = if lies_round { 1 } else { Vec3::from(edges.map(Vec3::length)).max_position() };
    ((righting * turn).normalize(), edges[longest])
}

impl World {
    /// The height up to which things go under a load, and not against it.
    pub(crate) fn kerb_of(&self, load: &Load) -> f32 {
        let squared = load.item.squared(load.placement, &self.content);
        squared.at.y - squared.reach(load.item.size).y + KERB.0
    }

    /// A tick nearer to how it lies there, for a leader whose feet are at this height.
    pub(super) fn lie_of(&self, load: &Load, there: Placement, feet: f32) -> Placement {
        let (turn, half) = levelled(load, self.content.items[load.item.kind].form, there.turn);
        let flat = load.item.squared(Placement { turn, ..there }, &self.content);
        let (thickness, kerb) = (flat.reach(load.item.size).y, self.kerb_of(load));
        let top_at = |point: Vec2, kerb: f32| {
            let bears = |solid: &&Solid| {
                let highest = if solid.role == Role::Floor { feet + KERB.1 } else { kerb };
                solid.role != Role::Barrier
                    && solid.top_at(point) <= highest
                    && solid.owner != Owner::Item(load.id.0)
                    && solid.distance(point) < 0.0
            };
            let solids = self.space.solids.near(point).filter(bears);
            solids.fold(self.space.ground.height(point), |top, solid| top.max(solid.top_at(point)))
        };
        let held_side = (load.placement.turn * load.holds[0].at).dot(half).signum();
        let bearing = load.bearing();
        let ends = [-1.0, 1.0].map(|side| {
            let is_up =
                bearing == Bearing::Aloft || (bearing == Bearing::OneEndUp && side == held_side);
            let lift = if is_up { (HIP - 1.5 * thickness).max(CLEARANCE) } else { 0.0 };
            top_at((there.at + half * side).xz(), f32::MIN) + lift
        });
        let humps = (0..FEELERS).map(|feeler| {
            let share = f32::from(feeler) / f32::from(FEELERS - 1);
            top_at((there.at + half * (2.0 * share - 1.0)).xz(), kerb)
                - ends[0].lerp(ends[1], share)
        });
        let (way, metres) = half.normalize_and_length();
        let sine = ((ends[1] - ends[0]) / (2.0 * metres)).clamp(-0.6, 0.6);
        let pitch = Quat::from_axis_angle(way.cross(Vec3::Y), sine.asin());
        let height = ends[0].midpoint(ends[1]) + humps.fold(0.0, f32::max) + thickness;
        // It goes up over what it meets sooner than it comes down.
        let rising = if bearing == Bearing::Dragged && height > there.at.y { 3.0 } else { 1.0 };
        let at = there.at.with_y(there.at.y.lerp(height, EASING * rising));
        Placement { at, turn: there.turn.slerp(pitch * turn, EASING).normalize() }
    }
}
