//! Drawn back for as long as it is wound up, and let go where the world has it leave the hand.

use glam::{Vec3, vec3};
use model::Stage;

use crate::mix::{Mix, ramp};
use crate::motion::handiwork::Act;
use crate::motion::handiwork::grasp::Grasp;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::load::Load;
use crate::motion::handiwork::scene::Scene;
use crate::motion::handiwork::stoop::Stoop;
use crate::posture::SIDES;

/// Where the left hand is drawn back to and where it ends up: underhand, and overhand.
const UNDERHAND: [Vec3; 2] = [vec3(0.3, 0.88, -0.3), vec3(0.12, 1.35, 0.55)];
const OVERHAND: [Vec3; 2] = [vec3(0.36, 1.6, -0.32), vec3(-0.04, 1.0, 0.58)];
/// The same of what is heaved with both, and where they let go of it.
const HEAVING: [Vec3; 2] = [vec3(0.0, 0.84, 0.27), vec3(0.0, 1.35, 0.55)];
const HEAVED: Vec3 = vec3(0.0, 1.0, 0.3);

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job) {
    let is_winding = job.time.stage == Stage::WindingUp;
    let is_heaved = job.took_both;
    let overhand = if is_winding { ramp(0.25, 0.8, job.power) } else { f32::from(job.power > 0.5) };
    let overhand = if is_heaved { 0.0 } else { overhand };
    // From -1, drawn back, through the release to 1.
    let since = if is_winding { 0.0 } else { job.time.seconds - job.time.impact };
    let flown = (since / 0.3).clamp(0.0, 1.0);
    let through = job.time.approach.powi(2) - (1.0 - flown).powi(3);
    let along = |[back, end]: [Vec3; 2], release: Vec3| {
        release + through * (end - back) / 2.0 + through * through * (back.midpoint(end) - release)
    };
    let sided = |points: [Vec3; 2]| points.map(|it| job.sided(it.x, it.y, it.z));
    let [low, high] = [0.0, 1.0].map(|power| job.hand.release(power) / scene.build.scale);
    let at = along(sided(UNDERHAND), low).lerp(along(sided(OVERHAND), high), overhand)
        + job.sided(0.6, 0.0, 0.0) * overhand * (1.0 - overhand);
    let turn = job.aimed(0.0, (20.0 + 45.0 * through).mix(115.0 - 60.0 * through, overhand), 0.0);
    match &job.tool {
        Some(tool) if is_heaved => {
            let at = along(HEAVING, HEAVED) - HEAVED + tool.gripped;
            act.grasp(tool.grasps(Load::placed(tool.turn, tool.grip, at)), 1.0);
        }
        Some(tool) => {
            // What hangs or is long keeps its attitude.
            let turn = if tool.size.y < 0.4 { turn } else { tool.turn };
            act.grasp(tool.grasps(Load::placed(turn, tool.grip, at)), 1.0);
        }
        None if is_heaved => {
            let at = along(HEAVING, HEAVED);
            act.hands = SIDES.map(|side| Grasp::open(at.with_x(0.2 * side), Vec3::X * -side));
        }
        None => {
            act.hands[job.own()] = Grasp::open(at, Vec3::Y * (0.6 - 1.2 * overhand)).curled(0.12)
        }
    }
    act.hands[job.own()].flare = 20.0.mix(68.0, overhand);
    if !is_heaved && scene.is_free(job.other()) {
        // The other arm points the way, and is pulled in as the shoulders turn.
        let at =
            job.sided(-0.15, 1.3, 0.45).lerp(job.sided(-0.3, 1.0, 0.0), ramp(-1.0, 0.8, through));
        act.hands[job.other()] = Grasp { share: overhand, ..Grasp::open(at, Vec3::NEG_Y * 0.6) };
    }
    act.stoop = stoop(job, through, overhand, is_heaved).looking_at(job.point, 1.0);
}

fn stoop(job: &Job, through: f32, overhand: f32, is_heaved: bool) -> Stoop {
    // The trunk is ahead of the arm.
    let through = through + 0.4 * (1.0 - through * through);
    let force = 0.5 + 0.5 * job.power.max(0.0);
    let twist =
        if is_heaved { 0.0 } else { (8.0 - 22.0 * through).mix(12.0 - 42.0 * through, overhand) };
    let bow = (8.0 - 8.0 * through).mix(5.0 + 14.0 * through, overhand);
    let mut stoop = Stoop {
        calm: 1.0,
        hips: vec3(0.0, -0.02, 0.02 + 0.08 * through * force),
        pelvis: job.sided(0.5 * twist, 0.5 * bow, 0.0),
        chest: job.sided(twist, bow, 0.0),
        strain: 0.5 * job.power * ramp(1.0, 0.0, through),
        ..Stoop::default()
    };
    stoop.heels[job.own()] = 30.0 * force * ramp(-0.4, 1.0, through);
    stoop.astride(job.other(), 0.04, 0.36 * force)
}
