//! One hand on the rear handle and one on the hoop. The bar sinks into the wood, rocks and shakes.

use glam::{Vec3, vec3};

use super::slope;
use crate::mix::{Mix, wave};
use crate::motion::handiwork::Act;
use crate::motion::handiwork::grasp::Grasp;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::load::Load;
use crate::motion::handiwork::scene::Scene;
use crate::motion::handiwork::stoop::{Reach, Stoop};

/// Metres from which the bar comes, and by which it goes in and shakes.
const CLEAR: f32 = 0.12;
const BITE: f32 = 0.02;
const SHAKE: f32 = 0.003;

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job, tool: &Load) {
    let (cutting, seconds) = (job.time.there_and_back(), job.time.seconds);
    let [rear, hoop] = tool.grips;
    let rocking = 5.0 * wave(0.45 * seconds) * cutting;
    let up = slope(job.point.y.mix(0.95, 0.3), job.point, tool.point.distance(rear));
    // It lies on its side to cut what stands.
    let turn = if job.is_upright {
        job.aimed(job.bearing() - 42.0 + rocking, 0.4 * up, -90.0)
    } else {
        job.aimed(job.bearing() - 12.0, up + rocking, 0.0)
    };
    let shake = vec3(wave(11.0 * seconds), wave(8.3 * seconds), wave(13.7 * seconds)) * SHAKE;
    let point = tool.point + Vec3::Z * CLEAR.mix(-BITE, cutting) + shake * cutting;
    let placement = Load::placed(turn, point, job.point);
    act.hands[job.own()] = tool.fist(placement, rear).flared(32.0);
    act.hands[job.other()] =
        Grasp::fist(placement, hoop, Vec3::X * job.side(), tool.girth).flared(34.0);

    let furthest = Load::placed(turn, tool.point, job.point).to_world(hoop);
    let reach = Reach { back: 66.0, arms: 0.48 };
    let mut stoop = Stoop::towards(scene, furthest, reach, job.other());
    stoop = stoop.astride(job.other(), 0.18, 0.2);
    stoop.chest += job.sided(12.0, 4.0 * cutting, 0.0);
    stoop.strain = 0.6 * cutting;
    act.stoop = stoop.looking_at(job.point, 1.0);
}
