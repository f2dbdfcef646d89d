//! One file for each [`Movement`], each with one function that lays a job over the act of carrying.
//!
//! A movement need not begin or end at rest, since every change of act is eased. But strokes follow
//! each other directly, so it ends as it begins.

mod bite;
mod dig;
mod don;
mod drink;
mod fiddle;
mod hammer;
mod heave;
mod kindle;
mod mow;
mod pee;
mod pocket;
mod pour;
mod rake;
mod reach;
mod retch;
mod saw;
mod snip;
mod spray;
mod spread;
mod swing_down;
mod swing_sideways;
mod throw;
mod to_and_fro;
mod twiddle;
mod wash;

use content::Movement;
use glam::{Vec3, vec3};
use model::{Placement, Stage};

use super::Act;
use super::grasp::Grasp;
use super::job::{Job, Purpose};
use super::load::Load;
use super::scene::Scene;
use crate::mix::{Mix, ramp, soft_max};
use crate::posture::SHOULDER;

pub fn lay_over(act: &mut Act, scene: &Scene) {
    let Some(job) = &scene.job else { return };
    if job.purpose == Purpose::Receive && job.point.z < 0.1 {
        return;
    }
    if job.time.stage != Stage::SteppingUp {
        perform(act, scene, job);
    } else if job.movement.takes_both_hands() && job.tool.is_some() {
        // The tool is held ready on the way, as if its work were a step ahead.
        let height = job.point.y.mix(job.point.y.max(0.9), scene.travel.stepping);
        perform(act, scene, &Job { point: vec3(0.0, height, 1.0), ..*job });
    }
    if job.time.stage == Stage::SteppingUp && job.point.with_y(0.0).length() > 0.2 {
        act.stoop = act.stoop.looking_at(job.point, 1.0);
    }
}

fn perform(act: &mut Act, scene: &Scene, job: &Job) {
    match (job.movement, &job.tool) {
        (Movement::Unseen, _) => {}
        (Movement::Pocket, _) => pocket::lay_over(act, scene, job),
        (Movement::Don, _) => don::lay_over(act, scene, job),
        (Movement::Kindle, _) => kindle::lay_over(act, scene, job),
        (Movement::Twiddle, _) => twiddle::lay_over(act, scene, job),
        (Movement::Throw, _) => throw::lay_over(act, scene, job),
        (Movement::Fiddle, _) => fiddle::lay_over(act, scene, job),
        (Movement::Hammer, _) => hammer::lay_over(act, scene, job),
        (Movement::Heave, _) => heave::lay_over(act, scene, job),
        (Movement::Spread, _) => spread::lay_over(act, scene, job),
        (Movement::Wash, _) => wash::lay_over(act, scene, job),
        (Movement::Pee, _) => pee::lay_over(act, scene, job),
        (Movement::Retch, _) => retch::lay_over(act, scene, job),
        (Movement::Drink, Some(tool)) => drink::lay_over(act, scene, job, tool),
        (Movement::Bite, Some(tool)) => bite::lay_over(act, scene, job, tool),
        (Movement::SwingSideways, Some(tool)) => swing_sideways::lay_over(act, scene, job, tool),
        (Movement::SwingDown, Some(tool)) => swing_down::lay_over(act, scene, job, tool),
        (Movement::Saw, Some(tool)) => saw::lay_over(act, scene, job, tool),
        (Movement::Dig, Some(tool)) => dig::lay_over(act, scene, job, tool),
        (Movement::Brush | Movement::Rasp, Some(tool)) => {
            to_and_fro::lay_over(act, scene, job, tool)
        }
        (Movement::Mow, Some(tool)) => mow::lay_over(act, scene, job, tool),
        (Movement::Rake, Some(tool)) => rake::lay_over(act, scene, job, tool),
        (Movement::Snip, Some(tool)) => snip::lay_over(act, scene, job, tool),
        (Movement::Pour, Some(tool)) => pour::lay_over(act, scene, job, tool),
        (Movement::Spray, Some(tool)) => spray::lay_over(act, scene, job, tool),
        // The last bite may leave nothing.
        (Movement::Drink | Movement::Bite, None) => {}
        _ => reach::lay_over(act, scene, job),
    }
}

impl Act {
    /// Gives a grasp to a hand that holds nothing.
    fn bare(&mut self, scene: &Scene, side: usize, grasp: Grasp) {
        if scene.is_free(side) {
            self.hands[side] = grasp;
        }
    }

    /// The other hand, if it has nothing to do, leans on its knee by a `share` while the job's own
    /// is at a low `point`. Lower still, it is the forearm that lies there.
    fn lean_on_knee(&mut self, scene: &Scene, job: &Job, point: Vec3, share: f32) {
        let dangling = job.sided(0.05, -0.15, 0.2) * ramp(0.42, 0.08, point.y);
        let at = scene.knees[job.other()] + vec3(0.0, 0.065, -0.03) + dangling;
        // It hangs bent until the knee is within reach, or its elbow would snap then.
        let shoulder = scene.chest.point(job.sided(-SHOULDER.x, SHOULDER.y, 0.0));
        let (way, metres) = (at - shoulder).normalize_and_length();
        let at = at - way * soft_max(metres - 0.53, 0.0, 0.25);
        let grasp = Grasp::open(at, job.sided(0.3, -0.7, -0.3)).flared(30.0);
        let share = share * ramp(0.7, 0.45, point.y) * scene.afoot;
        if self.hands[job.other()].share == 0.0 {
            self.hands[job.other()] = Grasp { share, ..grasp };
        }
    }

    /// Both hands on the haft of a tool, the job's own a share `choked` of the way up to where it
    /// is carried.
    fn on_the_haft(&mut self, job: &Job, tool: &Load, placement: Placement, choked: f32) {
        self.hands[job.own()] = tool.fist(placement, tool.grips[0].lerp(tool.grip, choked));
        self.hands[job.other()] = tool.fist(placement, tool.grips[1]);
    }
}

/// The degrees by which a tool points up from hands at a height to a point, `metres` away.
fn slope(hands: f32, point: Vec3, metres: f32) -> f32 {
    ((point.y - hands) / metres.max(0.1)).clamp(-0.8, 0.85).asin().to_degrees()
}
