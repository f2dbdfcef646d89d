//! Both hands fling something up and out, and bring it down towards the point, again and again.

use glam::{Vec3, vec3};
use model::Placement;

use crate::mix::{Mix, gently};
use crate::motion::handiwork::Act;
use crate::motion::handiwork::grasp::Grasp;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::load::Load;
use crate::motion::handiwork::scene::Scene;
use crate::motion::handiwork::stoop::{Reach, Stoop};
use crate::posture::SIDES;

/// Where the left hand is before and after, and at the top of its fling.
const GATHERED: Vec3 = vec3(0.16, 1.0, 0.3);
const FLUNG: Vec3 = vec3(0.36, 1.55, 0.42);
/// About the seconds of one fling.
const FLING: f32 = 1.8;

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job) {
    let laid = vec3(0.34, (job.point.y + 0.25).clamp(0.5, 1.5), job.point.z.clamp(0.4, 0.62));
    let flings = (job.time.lasts / FLING).round().max(1.0);
    let phase = (flings * job.time.seconds / job.time.lasts).fract();
    let (up, down) = (gently(phase / 0.32), gently((phase - 0.26) / 0.38));
    let back = gently((phase - 0.64) / 0.36);
    let hand = GATHERED.lerp(FLUNG, up).lerp(laid, down).lerp(GATHERED, back);
    for (index, side) in SIDES.into_iter().enumerate() {
        let grasp = Grasp::open(hand.with_x(side * hand.x), vec3(-0.4 * side, -0.7, 0.0));
        act.bare(scene, index, grasp.curled(0.8.mix(0.2, down * (1.0 - back))).flared(38.0));
    }
    if let Some(tool) = &job.tool {
        let placement = match tool.hand {
            Some(_) => Load::placed(tool.turn, tool.grip, hand.with_x(job.side() * hand.x)),
            None => Placement { at: hand.with_x(0.0), turn: tool.turn },
        };
        act.grasp(tool.grasps(placement), 1.0);
    }
    let stoop = Stoop::towards(scene, laid.with_x(0.0), Reach::BENDING, job.other());
    let mut stoop = stoop.eased(down * (1.0 - back)).astride(job.other(), 0.12, 0.14);
    stoop.chest.y -= 7.0 * up * (1.0 - down);
    act.stoop = stoop.looking_at(job.point, 0.8);
}
