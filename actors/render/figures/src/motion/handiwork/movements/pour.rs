//! The arm comes up and out, and tips a can over its spout or a bottle over its neck.

use content::Carry;
use glam::{Quat, Vec3, vec3};

use crate::mix::{Mix, wave};
use crate::motion::handiwork::Act;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::load::Load;
use crate::motion::handiwork::scene::Scene;
use crate::motion::handiwork::stoop::{Reach, Stoop};

/// The most metres ahead at which a neck is held, and the least above the ground and the point.
const AHEAD: f32 = 0.55;
const ABOVE: (f32, f32) = (0.72, 0.2);

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job, tool: &Load) {
    let tipped = job.time.there_and_back();
    let (way, metres) = job.point.with_y(0.0).normalize_and_length();
    // What is aimed at their own place goes over their head.
    let is_over_them = metres < 0.2;
    let spout = if is_over_them {
        scene.head.origin + vec3(0.0, 0.2, 0.03)
    } else {
        let height = (job.point.y + ABOVE.1).clamp(ABOVE.0, 1.5) + 0.15 * (1.0 - tipped);
        (way * (metres - 0.1).clamp(0.35, AHEAD + 1.3 * tool.point.z.max(0.0))).with_y(height)
            + job.sided(0.08, 0.0, 0.0)
    };
    let level = tool.point.y.atan2(tool.point.z) + 0.3;
    let tilt = 0.2.mix(level + 0.04 * wave(0.6 * job.time.seconds), tipped);
    // A wrist tips a bottle inwards.
    let inwards = if tool.carry == Carry::Fist || is_over_them { 65.0 } else { 14.0 };
    let yaw = job.side() * (job.bearing() - inwards).to_radians();
    let turn = Quat::from_rotation_y(yaw) * Quat::from_rotation_x(tilt);
    let placement = Load::placed(turn, tool.point, spout);
    act.grasp(tool.grasps(placement), 1.0);
    if tool.carry == Carry::Fist {
        act.hands[job.own()] = tool.fist(placement, tool.grip);
        act.hands[job.own()].knuckles = Vec3::ZERO;
    }
    act.hands[job.own()].flare = 25.0.mix(52.0, tipped);

    if is_over_them {
        act.stoop.head.y += 18.0;
        act.stoop.shrug += 0.03 * tipped;
        return;
    }
    let hand = act.hands[job.own()].at;
    let mut stoop = Stoop::towards(scene, hand.with_x(spout.x), Reach::BENDING, job.other());
    stoop.chest += act.stoop.chest + job.sided(-8.0, 4.0, 0.0);
    act.stoop = stoop.looking_at(job.point, 1.0);
}
