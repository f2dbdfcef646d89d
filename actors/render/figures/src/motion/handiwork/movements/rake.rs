//! The rake is put out through the air with a lean, set down, and drawn back past the hip.

use crate::mix::{Mix, gently};
use crate::motion::handiwork::Act;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::load::Load;
use crate::motion::handiwork::scene::Scene;
use crate::motion::handiwork::stoop::Stoop;

/// The share of a stroke for which it is put out, and the metres by which it is lifted then.
const OUTWARDS: (f32, f32) = (0.45, 0.22);

pub fn lay_over(act: &mut Act, _: &Scene, job: &Job, tool: &Load) {
    let share = job.time.through();
    let out =
        gently(share / OUTWARDS.0) * (1.0 - gently((share - OUTWARDS.0) / (1.0 - OUTWARDS.0)));
    let lifted = OUTWARDS.1 * (std::f32::consts::PI * (share / OUTWARDS.0).min(1.0)).sin();
    let (butt, hand) = (
        tool.grips[1],
        job.sided((-0.27).mix(-0.14, out), 1.14.mix(1.05, out), (-0.1).mix(0.32, out)),
    );
    let up = ((0.08 + lifted - hand.y) / (tool.point.y - butt.y)).clamp(-0.9, 0.0).asin();
    let turn = job.aimed(10.0.mix(22.0, out), up.to_degrees(), 0.0);
    act.on_the_haft(job, tool, Load::placed(turn, butt, hand), 0.0);

    let mut stoop = Stoop { calm: 0.6, ..Stoop::default() }.astride(job.own(), 0.16, 0.2);
    stoop.pelvis += job.sided(-10.0, 4.0.mix(14.0, out), 0.0);
    stoop.chest += job.sided((-36.0).mix(-16.0, out), 10.0.mix(28.0, out), 0.0);
    act.stoop = stoop.looking_at(job.sided(0.1, 0.0, 1.5), 1.0);
}
