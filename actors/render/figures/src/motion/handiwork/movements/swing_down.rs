//! From above: the head goes up over the shoulder with one hand close under it, the body stretches,
//! and then knees, back and arms come down together.

use glam::{Vec2, Vec3, vec2, vec3};

use super::slope;
use crate::mix::{Mix, arch, ramp};
use crate::motion::handiwork::Act;
use crate::motion::handiwork::job::{Blow, Job};
use crate::motion::handiwork::load::Load;
use crate::motion::handiwork::scene::Scene;
use crate::motion::handiwork::stoop::{Reach, Stoop};

/// How far it is drawn back between strokes.
const READY: f32 = 0.26;
/// The hands go round this point, ahead and up, to so many radians above it and metres from it.
const PIVOT: Vec2 = vec2(0.05, 1.3);
const RAISED: (f32, f32) = (1.22, 0.47);
/// Metres by which the edge goes in.
const BITE: f32 = 0.02;

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job, tool: &Load) {
    let Blow { body, hands: back, head } = job.time.drawn_back(READY);
    let butt = tool.grips[0].midpoint(tool.grips[1]);
    let up = slope(job.point.y.mix(0.95, 0.5) - 0.06, job.point, tool.point.distance(butt));
    let turn = job.aimed(job.bearing(), up, 0.0);
    let struck = Load::placed(turn, tool.point - Vec3::Z * BITE, job.point).to_world(butt);

    let (way, metres) = (vec2(struck.z, struck.y) - PIVOT).normalize_and_length();
    let round = Vec2::from_angle(way.to_angle().mix(RAISED.0, back));
    let radius = metres.mix(RAISED.1, back * (2.0 - back)) - 0.1 * arch(back);
    let Vec2 { x: ahead, y: height } = PIVOT + round * radius;
    let hands = vec3(struck.x.mix(0.08 * job.side(), back), height, ahead);
    let turn = job.aimed(job.bearing() - 14.0 * back, up.mix(148.0, head), 0.0);
    act.on_the_haft(job, tool, Load::placed(turn, butt, hands), 0.45 * ramp(0.0, 1.0, back));
    act.hands.iter_mut().for_each(|grasp| grasp.flare = 20.0 + 18.0 * back);

    let reach = Reach { back: 75.0, arms: 0.57 };
    let stoop = Stoop::towards(scene, struck + Vec3::Z * 0.07, reach, job.other());
    let mut stoop = stoop.eased(ramp(0.8, -0.1, body) / ramp(0.8, -0.1, 0.0));
    stoop = stoop.astride(job.other(), 0.24, 0.06).clear_of(struck.z);
    let stretched = ramp(0.5, 1.0, body);
    stoop.hips += vec3(0.0, 0.035 * stretched - 0.015 * (1.0 - body), 0.03 * stretched);
    stoop.chest += job.sided(12.0 * body, 6.0 - 15.0 * stretched, 0.0);
    stoop.strain = 0.35 + 0.5 * ramp(READY, 0.0, body);
    act.stoop = stoop.looking_at(job.point, 1.0);
}
