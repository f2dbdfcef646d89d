//! The careful way: back to the edge, a hop to sit on it, the legs swung up, and onto the feet.

use glam::vec3;

use super::passage::{OUT, Passage, ball};
use super::phrases::{rise_from_seat, turn_about};
use crate::motion::feats::Grip;
use crate::posture::{LEFT, RIGHT};

/// Beside the hips, as somebody with their back to the edge has it.
const BEHIND: Grip = Grip::on(0.29, 0.0, -0.1).flared(20.0);

pub fn write(it: &mut Passage) {
    let (stance, floor) = (it.stance.with_z(-0.3), 0.03 - it.height);
    it.come_to_stand(stance.with_z(-0.26));
    it.during(0.04, 0.25, |it| turn_about(it, stance, 0.0));

    it.facing = 180.0;
    it.below(0.3).hips(0.0, 0.8, 0.19).bow(8.0, 14.0, 16.0);
    it.at(0.3).hands(BEHIND);
    it.below(0.3).stay(LEFT, 0.0).stay(RIGHT, 0.0);
    it.below(0.345).hips(0.0, 0.96, 0.17).stay(LEFT, 35.0).stay(RIGHT, 35.0);
    it.at(0.39).hips(0.0, (floor + 0.97).max(0.15), 0.08).bow(8.0, 24.0, 18.0);
    for (share, swung) in [(0.44, 0.46), (0.5, 0.38)] {
        let hanging = ball(0.11, (-0.42_f32).max(floor), swung, 25.0);
        let key = it.at(share).hips(0.0, 0.11, -0.14).bow(-18.0, 20.0, 12.0).hands(BEHIND);
        key.foot(LEFT, hanging).foot(RIGHT, hanging);
    }
    it.facing = 0.0;

    // They lean back on a hand and pivot on their seat, one leg after the other.
    let seat = vec3(0.12, 0.0, 0.2);
    let swings = [(0.57, 228.0, [0.05, -0.14]), (0.64, 282.0, [0.14, 0.1])];
    for (share, yaw, [left, right]) in swings {
        let key = it.at(share).from(seat * (share / 0.7)).turned(yaw).hips(0.0, 0.11, 0.0);
        let key = key.bow(-38.0, -8.0, 16.0).foot(LEFT, ball(0.1, left, 0.74, -5.0));
        key.foot(RIGHT, ball(0.08, right, 0.7, 0.0)).arms(OUT);
    }
    it.during(0.71, 1.0, |it| rise_from_seat(it, seat, -35.0));
}
