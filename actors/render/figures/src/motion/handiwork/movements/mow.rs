//! A mower turns from the hips. The blade lies on the ground all the while: it is led back
//! unhurriedly, and comes round in one quick arc.

use glam::Quat;

use crate::mix::{Mix, gently};
use crate::motion::handiwork::Act;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::load::Load;
use crate::motion::handiwork::scene::Scene;
use crate::motion::handiwork::stoop::Stoop;

/// The degrees outwards at which the cut begins, and at which it ends.
const ARC: (f32, f32) = (58.0, -62.0);
/// The share of a stroke for which the blade is led back.
const RETURN: f32 = 0.48;
/// The metres above the ground of the upper hand, and of the blade.
const HEIGHTS: (f32, f32) = (1.06, 0.06);

pub fn lay_over(act: &mut Act, _: &Scene, job: &Job, tool: &Load) {
    let share = job.time.through();
    let back = gently(share / RETURN) * (1.0 - gently((share - RETURN) / (1.0 - RETURN)));
    let (outwards, butt) = (ARC.1.mix(ARC.0, back), tool.grips[1]);
    let lifted = 0.05 * (std::f32::consts::PI * (share / RETURN).min(1.0)).sin();
    let up = ((HEIGHTS.1 + lifted - HEIGHTS.0) / (tool.point.y - butt.y)).clamp(-0.9, 0.0).asin();
    let round = Quat::from_rotation_y(job.side() * (0.8 * outwards).to_radians());
    let hand = round * job.sided(-0.2, HEIGHTS.0, 0.27);
    let turn = job.aimed(outwards + 22.0, up.to_degrees(), 90.0);
    act.on_the_haft(job, tool, Load::placed(turn, butt, hand), 0.0);

    let mut stoop = Stoop { calm: 0.6, ..Stoop::default() }.astride(job.own(), 0.3, 0.1);
    stoop.hips += job.sided(0.0012 * outwards, -0.04, -0.06);
    stoop.pelvis += job.sided(0.3 * outwards, 12.0, 0.0);
    stoop.chest += job.sided(0.75 * outwards, 24.0, 0.0);
    stoop.strain = 0.25;
    act.stoop = stoop.looking_at(job.sided(0.006 * outwards, 0.0, 1.5), 1.0);
}
