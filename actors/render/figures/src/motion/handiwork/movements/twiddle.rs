//! Thumbs and fingers roll something before the chest, and take it along the lips at the end.

use glam::{Vec3, vec3};

use crate::mix::{ramp, wave};
use crate::motion::handiwork::Act;
use crate::motion::handiwork::grasp::Grasp;
use crate::motion::handiwork::job::Job;
use crate::motion::handiwork::scene::Scene;
use crate::posture::{LEFT, RIGHT, SIDES};

pub fn lay_over(act: &mut Act, scene: &Scene, job: &Job) {
    let (lick, rub) = (ramp(0.68, 0.8, job.time.approach), wave(2.2 * job.time.seconds));
    let low = scene.shoulders() + vec3(0.0, -0.24, 0.26);
    let along = Vec3::X * 0.03 * wave(ramp(0.8, 1.0, job.time.approach));
    let middle = low.lerp(scene.lips() + vec3(0.0, -0.07, 0.06) + along, lick);
    for side in [LEFT, RIGHT] {
        let at = middle + vec3(0.075 * SIDES[side], 0.004 * rub * SIDES[side], 0.0);
        let palm = vec3(-0.7 * SIDES[side], 0.5 - 0.4 * lick, -0.3 - 0.4 * lick);
        act.bare(scene, side, Grasp::open(at, palm).curled(0.42 + 0.08 * rub).flared(20.0));
    }
    act.stoop = act.stoop.looking_at(low + vec3(0.0, 0.25 * lick, 0.15), 1.0);
    act.stoop.gape = 0.25 * lick;
}
