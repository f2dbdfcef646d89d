//! A level swing: the weight goes onto the back foot as the head is drawn round behind the
//! shoulder, the hips lead it back, the upper hand slides down, and the edge stops in the wood.

use glam::{Vec2, Vec3, vec3};

use super::slope;
use crate::mix::{Mix, ramp};
use crate::motion::handiwork::Act;
use crate::motion::handiwork::job::{Blow, Job};
use crate::motion::handiwork::load::Load;
use crate::motion::handiwork::scene::Scene;
use crate::motion::handiwork::stoop::{Reach, Stoop};

/// How far it is drawn back between strokes.
const READY: f32 = 0.22;
/// The degrees outwards at which the haft meets the wood, and those by which the edge is turned in.
const SLANT: f32 = 30.0;
const ROLL: f32 = 76.0;
/// Metres by which the edge goes in.
const BITE: f32 = 0.015;

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job, tool: &Load) {
    let Blow { body, hands: back, head } = job.time.drawn_back(READY);
    let (butt, outwards) = (tool.grips[1], job.bearing() + SLANT);
    let up = slope(job.point.y.mix(0.98, 0.55), job.point, tool.point.distance(butt));
    let turn = job.aimed(outwards, up, ROLL);
    let struck = Load::placed(turn, tool.point - Vec3::Z * BITE, job.point).to_world(butt);

    // The hands go round the body, and the head trails behind them.
    let angle = (job.side() * struck.x).atan2(struck.z).mix(1.15, back);
    let level = Vec2::from_angle(angle) * struck.x.hypot(struck.z).mix(0.4, back);
    let hands = job.sided(level.y, struck.y.mix(struck.y.mix(1.32, 0.75), back), level.x);
    let turn = job.aimed(outwards.mix(150.0, head), up.mix(38.0, back * back), ROLL);
    act.on_the_haft(job, tool, Load::placed(turn, butt, hands), 0.55 * ramp(0.05, 0.9, back));

    let reach = Reach { back: 70.0, arms: 0.54 };
    let stoop = Stoop::towards(scene, vec3(0.0, struck.y, struck.z + 0.06), reach, job.other());
    let mut stoop =
        stoop.eased(1.0 - 0.65 * body).astride(job.other(), 0.24, 0.12).clear_of(struck.z);
    stoop.hips += job.sided((-0.08).mix(0.07, body), -0.025, 0.0);
    stoop.pelvis += job.sided((-16.0).mix(24.0, body), 3.0, 0.0);
    stoop.chest += job.sided((-16.0).mix(56.0, body.mix(back, 0.5)), 7.0 - 4.0 * body, 0.0);
    stoop.heels[job.own()] += 20.0 * ramp(READY, 0.0, body);
    stoop.strain = 0.35 + 0.5 * ramp(READY, 0.0, body);
    act.stoop = stoop.looking_at(job.point, 1.0);
}
