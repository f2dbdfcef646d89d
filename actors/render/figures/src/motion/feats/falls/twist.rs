//! One step that does not save it, and over onto the right hip and shoulder.

use glam::vec3;

use super::{FLUNG, Falling, REACHING, trailing};
use crate::motion::feats::rising::{PUSH_UP, prone};
use crate::posture::{Arm, LEFT, Leg, RIGHT};

const PILLOWING: Arm = Arm::to(0.14, 0.74, 0.24, 0.0).hand(20.0, 10.0, 0.3);
const CLUTCHING: Arm = Arm::to(0.02, 0.2, 0.27, 30.0).hand(30.0, 20.0, 0.5);

pub fn write(it: &mut Falling) {
    it.snag();
    it.at(0.22).hips(0.0, 0.84, 0.0).bow(22.0, 34.0, 12.0).arm(LEFT, FLUNG).arm(RIGHT, REACHING);
    it.catch(LEFT, 0.54, 0.08);
    it.at(0.5).hips(-0.05, 0.73, 0.0).twisted(28.0).bow(34.0, 48.0, 25.0);
    it.at(0.62)
        .arm(LEFT, FLUNG.shifted(-0.05, 0.3, 0.0))
        .foot(RIGHT, trailing(0.05, 0.25, -0.45, 70.0));
    it.at(0.7)
        .hips(-0.1, 0.45, 0.0)
        .twisted(65.0)
        .bow(60.0, 60.0, 42.0)
        .arm(RIGHT, PILLOWING.shifted(0.0, -0.25, 0.2));
    it.at(0.83).hips(-0.1, 0.16, 0.0).twisted(88.0).bow(84.0, 76.0, 58.0).arm(LEFT, FLUNG);
    it.hit();
    it.at(0.86)
        .foot(RIGHT, sideways(-1.0, 0.0, 0.14, -0.7))
        .foot(LEFT, sideways(1.0, 0.15, 0.28, -0.6));
    it.at(1.05).hips(-0.16, 0.15, 0.0).twisted(122.0).bow(94.0, 88.0, 80.0).arm(RIGHT, PILLOWING);
    it.at(1.08)
        .foot(RIGHT, sideways(-1.0, 0.1, 0.26, -0.64))
        .foot(LEFT, sideways(1.0, 0.12, 0.56, -0.56));
    for (seconds, twist) in it.lull(1.5).into_iter().zip([88.0, 68.0]) {
        let key = it.down(seconds).hips(-0.1, 0.15, 0.0).twisted(twist).bow(86.0, 80.0, 100.0);
        key.knee(LEFT, -12.0)
            .arm(LEFT, CLUTCHING)
            .arm(RIGHT, PILLOWING)
            .foot(RIGHT, sideways(-1.0, -0.1, 0.06, -0.72))
            .foot(LEFT, sideways(1.0, 0.1, 0.08, -0.6));
    }
    let mut rising = it.rising();
    prone(rising.at(0.24)).arm(RIGHT, PILLOWING.shifted(0.2, -0.1, -0.16)).hand(LEFT, PUSH_UP);
    rising.after(0.24).off_the_belly();
}

/// A foot on its edge with the toes to the left, and its ankle `left` of the middle.
fn sideways(side: f32, left: f32, y: f32, z: f32) -> Leg {
    Leg { foot: vec3(105.0 * side, 40.0, 85.0 * side), ..trailing(side * left, y, z, 0.0) }
}
