//! To the point and back: taking, putting, giving, and holding one thing to another.

use content::Carry;
use glam::{Quat, Vec3, vec3};
use model::Placement;

use super::slope;
use crate::mix::{Mix, arch, ramp, soft_max};
use crate::motion::handiwork::Act;
use crate::motion::handiwork::grasp::Grasp;
use crate::motion::handiwork::job::{Job, Purpose};
use crate::motion::handiwork::load::Load;
use crate::motion::handiwork::scene::Scene;
use crate::motion::handiwork::stoop::{Reach, Stoop};
use crate::posture::{SHOULDER, SIDES};

/// Metres from the shoulder to a hand that is on its way.
const AT_EASE: f32 = 0.54;

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job) {
    let out = job.time.there_and_back();
    let mut grasps = at_the_point(job);
    if job.purpose == Purpose::Seize && scene.loads.iter().all(Option::is_none) {
        let beside = |side: f32| job.point + Vec3::X * side * 0.16;
        grasps = SIDES.map(|side| Some(Grasp::open(beside(side), vec3(-0.5 * side, -0.6, 0.3))));
    }
    let is_hugged = job.purpose == Purpose::Seize
        || job.object.map(|it| it.0).or(job.tool).is_some_and(|it| it.hand.is_none());
    let (point, reach) = match grasps[job.own()] {
        Some(grasp) if !is_hugged => (grasp.at, Reach::BENDING),
        _ => (job.point, Reach { arms: 0.55, ..Reach::SQUATTING }),
    };
    let mut stoop = Stoop::towards(scene, point, reach, job.other());
    if !is_hugged {
        // The shoulder goes after the hand.
        stoop.chest.x -= job.side() * 12.0 * ramp(60.0, 20.0, stoop.chest.y);
    }
    let heed = ramp(1.0, 0.3, job.time.after);
    act.stoop = act.stoop.mix(stoop, out).looking_at(job.point, heed);
    // The arm stays soft until the body has all but got there, and comes down on the point.
    let shoulder = scene.chest.point(SHOULDER.with_x(job.side() * SHOULDER.x));
    let (way, metres) =
        (grasps[job.own()].map_or(point, |it| it.at) - shoulder).normalize_and_length();
    let short = soft_max(metres - AT_EASE, 0.0, 0.15) * (1.0 - out.powi(6));
    let shift = Vec3::Y * 0.05 * arch(out) - way * short;
    grasps.iter_mut().flatten().for_each(|grasp| grasp.at += shift);
    act.grasp(grasps, out);
    act.lean_on_knee(scene, job, point, out);
}

/// The hands, with whatever they hold or are about to, when they are there.
pub fn at_the_point(job: &Job) -> [Option<Grasp>; 2] {
    if let Some(tool) = &job.tool {
        return tool.grasps(brought(job, tool));
    }
    if let Some((load, placement)) = &job.object {
        // The fingers close in the last of the way, and open in the first of the way back.
        let closed = ramp(0.9, 1.0, job.time.there_and_back());
        let mut grasps = load.grasps(load.nearest_alike(*placement));
        for grasp in grasps.iter_mut().flatten() {
            grasp.wrap.share *= closed;
            grasp.curl = 0.15.mix(grasp.curl, closed);
        }
        return grasps;
    }
    let palm =
        job.sided(-0.7, 0.0, 0.0) + Vec3::Y * 0.6 * ramp(0.6, 1.9, job.point.y).mul_add(2.0, -1.0);
    let curl = 0.15.mix(0.6, ramp(0.85, 1.0, job.time.there_and_back()));
    let mut grasps = [None; 2];
    grasps[job.own()] = Some(Grasp::open(job.point, palm).curled(curl));
    grasps
}

fn brought(job: &Job, tool: &Load) -> Placement {
    /// Metres from which a tool is too long to be pointed at something.
    const UNWIELDY: f32 = 1.0;
    let facing = Quat::from_rotation_y(job.side() * job.bearing().to_radians());
    let is_wieldy = tool.hand.is_some() && tool.size.y < UNWIELDY;
    match job.purpose {
        Purpose::Put => Placement { at: job.point, turn: facing * tool.laid },
        Purpose::Stow(turn) => tool.nearest_alike(Placement { at: job.point, turn }),
        Purpose::Use if is_wieldy && tool.carry == Carry::Hanging => {
            // A bag's mouth and a can's opening are by the handle.
            Load::placed(facing * tool.turn, tool.grip, job.point)
        }
        Purpose::Use if is_wieldy => {
            let up = slope(1.0, job.point, 1.5) + 15.0;
            Load::placed(job.aimed(job.bearing() - 20.0, up, 0.0), tool.point, job.point)
        }
        Purpose::Fill => Load::placed(facing * tool.turn, Vec3::Y * tool.size.y / 2.0, job.point),
        Purpose::Use | Purpose::Seize => {
            let within_reach = job.point.clamp(vec3(-0.5, 0.0, 0.2), vec3(0.5, 1.4, 0.6));
            Load::placed(facing * tool.turn, tool.grip, within_reach)
        }
        Purpose::Take | Purpose::Give | Purpose::Receive => {
            Load::placed(facing * tool.turn, tool.grip, job.point)
        }
    }
}
