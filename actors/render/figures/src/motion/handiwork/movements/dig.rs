//! Both hands drive a spade into the point, lever it back and lift it.

use glam::vec3;

use crate::motion::handiwork::Act;
use crate::motion::handiwork::job::{Blow, Job};
use crate::motion::handiwork::load::Load;
use crate::motion::handiwork::scene::Scene;
use crate::motion::handiwork::stoop::{Reach, Stoop};

/// The degrees at which it goes in, and by which it is levered back.
const STEEP: (f32, f32) = (58.0, 26.0);

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job, tool: &Load) {
    let Blow { body, hands: back, .. } = job.time.drawn_back(0.8);
    let placed = |back: f32| {
        let turn = job.aimed(job.bearing() - 18.0, STEEP.1 * back - STEEP.0, 0.0);
        Load::placed(turn, tool.point, job.point + vec3(0.0, 0.34 * back - 0.06, 0.05 * back))
    };
    act.on_the_haft(job, tool, placed(back), 0.0);

    let reach = Reach { back: 66.0, arms: 0.48 };
    let lower = placed(0.0).to_world(tool.grips[1]);
    let mut stoop =
        Stoop::towards(scene, lower, reach, job.other()).astride(job.other(), 0.18, 0.2);
    stoop.chest += job.sided(10.0, -9.0 * body, 0.0);
    stoop.strain = 0.7 * (1.0 - body);
    act.stoop = stoop.looking_at(job.point, 1.0);
}
