//! Quite drunk: onto the belly, round until they lie along the edge, over onto the back, and up.

use glam::{Quat, Vec3, vec3};

use super::passage::{OUT, Passage, hung_from};
use super::phrases::{flop, rise_from_seat, spring_up};
use crate::motion::feats::key::turn;
use crate::posture::{Arm, LEFT, RIGHT};

const TRAILING: Arm = Arm::to(0.3, -0.17, 0.02, 60.0);
const HUGGED: Arm = Arm::to(0.08, -0.08, 0.2, 30.0);

pub fn write(it: &mut Passage) {
    it.during(0.0, 0.09, spring_up);
    it.during(0.135, 0.29, flop);
    let seat = vec3(0.12, 0.0, it.to.z);
    lie(it, 0.36, vec3(0.05, 0.14, 0.03), (38.0, 0.0), vec3(0.14, -0.78, -0.1));
    lie(it, 0.44, vec3(0.08, 0.11, 0.26), (85.0, 0.0), vec3(0.1, -0.76, -0.24));
    lie(it, 0.53, vec3(0.1, 0.2, 0.47), (90.0, 90.0), vec3(0.08, -0.72, 0.05));
    lie(it, 0.61, seat.with_y(0.11), (90.0, 180.0), vec3(0.15, -0.74, 0.02));
    lie(it, 0.67, seat.with_y(0.11), (90.0, 180.0), vec3(0.15, -0.66, 0.03));
    it.at(0.43).arms(TRAILING);
    it.at(0.53).arms(HUGGED);
    it.at(0.62).arms(OUT.shifted(0.1, 0.15, -0.1));
    it.at(0.68).arms(OUT.shifted(0.1, 0.15, -0.1));
    it.during(0.77, 1.0, |it| rise_from_seat(it, seat, -80.0));
}

/// Flat on the top, with the head towards one angle, and rolled to the left by the other.
fn lie(it: &mut Passage, share: f32, hips: Vec3, (yaw, rolled): (f32, f32), ankle: Vec3) {
    let pelvis = turn(vec3(yaw, 90.0, 0.0)) * Quat::from_rotation_y(rolled.to_radians());
    let key = it.at(share).hips(hips.x, hips.y, hips.z).twisted(rolled).pelvis(yaw, 90.0, 0.0);
    let key = key.chest(yaw + 5.0, 86.0, 0.0).head(yaw + 8.0, 76.0, 0.0);
    [LEFT, RIGHT].into_iter().fold(key, |key, side| {
        key.foot(side, hung_from(hips, pelvis, side, ankle, 60.0 - 0.15 * rolled)).knee(side, 15.0)
    });
}
