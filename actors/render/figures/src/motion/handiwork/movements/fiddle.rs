//! Both hands are busy at the point: one steadies, while the other picks, turns and tugs.

use glam::{Vec3, vec3};

use super::reach::at_the_point;
use crate::mix::{ramp, wave};
use crate::motion::handiwork::Act;
use crate::motion::handiwork::grasp::Grasp;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::scene::Scene;
use crate::motion::handiwork::stoop::{Reach, Stoop};

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job) {
    // Strokes begin their time anew, so the fingers rest at either end of one.
    let busy = ramp(0.0, 0.25, job.time.seconds) * ramp(1.0, 0.8, job.time.after);
    let turns = |rate: f32, late: f32| busy * wave(rate * job.time.seconds - late);
    let circle = |late: f32| vec3(turns(1.3, late), turns(1.7, late + 0.25), turns(0.9, late));
    let hand = |side: f32, late: f32, stir: f32| {
        let at = job.point + vec3(0.055 * side, 0.02, -0.02) + circle(late) * stir;
        let palm = vec3(-side * (0.7 + 0.2 * turns(1.1, late)), -0.5, 0.1);
        Grasp::open(at, palm).curled(0.5 + 0.2 * turns(1.7, late)).flared(38.0)
    };
    act.bare(scene, job.own(), hand(job.side(), 0.0, 0.016));
    act.bare(scene, job.other(), hand(-job.side(), 0.4, 0.008));
    if job.tool.is_some() {
        let mut grasps = at_the_point(job);
        grasps.iter_mut().flatten().for_each(|grasp| grasp.at += circle(0.0) * 0.008);
        act.grasp(grasps, 1.0);
    }
    let mut stoop = Stoop::towards(scene, job.point, Reach::SQUATTING, job.other());
    stoop.chest += Vec3::new(1.5 * turns(0.4, 0.0), 3.0 + turns(0.85, 0.2), 0.0);
    act.stoop = stoop.looking_at(job.point, 1.0);
}
