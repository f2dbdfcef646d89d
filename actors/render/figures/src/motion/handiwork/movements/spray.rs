//! From the hip, with the mouth towards the point and a little above it.

use glam::{Quat, Vec3Swizzles};

use crate::motion::handiwork::Act;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::load::Load;
use crate::motion::handiwork::scene::Scene;
use crate::motion::handiwork::stoop::Stoop;

/// The degrees by which the aim rises for each metre, and the most.
const LOFT: (f32, f32) = (3.0, 25.0);

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job, tool: &Load) {
    let bearing = job.bearing().clamp(-60.0, 60.0);
    let facing = Quat::from_rotation_y(job.side() * bearing.to_radians());
    let hand = scene.shoulders() + facing * job.sided(0.19, -0.33, 0.33);
    let way = job.point - hand;
    let metres = way.xz().length().max(0.3);
    let up = way.y.atan2(metres).to_degrees() + (LOFT.0 * metres).min(LOFT.1);
    let outwards = job.side() * way.x.atan2(way.z.max(0.3)).to_degrees();
    let placement = Load::placed(job.aimed(outwards, up, 0.0), tool.grip, hand);
    if tool.hand.is_some() {
        act.hands[job.own()] = tool.fist(placement, tool.grip);
    }
    let stoop = Stoop { calm: 1.0, chest: job.sided(0.6 * bearing - 8.0, 3.0, 0.0), ..act.stoop };
    act.stoop = stoop.astride(job.other(), 0.06, 0.16).looking_at(job.point, 1.0);
}
