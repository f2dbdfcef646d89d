//! The feet shoot out ahead, the seat hits the ground, and the body rocks onto its back.

use super::{FLUNG, Falling, trailing};
use crate::motion::feats::rising::on_the_back;
use crate::posture::{Arm, LEFT, RIGHT};

const SPREAD: Arm = Arm::to(0.5, 0.02, -0.04, 60.0).hand(-40.0, 5.0, 0.3);

pub fn write(it: &mut Falling) {
    it.script.stepping_high = 0.6;
    it.at(0.2).hips(0.0, 0.84, -0.04).bow(-14.0, -4.0, 12.0).arms(FLUNG);
    it.at(0.28)
        .foot(RIGHT, trailing(0.12, 0.3, 0.44, -35.0))
        .foot(LEFT, trailing(0.12, 0.15, 0.06, 10.0));
    it.at(0.38).hips(0.0, 0.6, -0.16).bow(-44.0, -24.0, 8.0);
    it.at(0.38)
        .arm(LEFT, FLUNG.shifted(-0.06, 0.26, 0.08))
        .arm(RIGHT, FLUNG.shifted(0.0, 0.15, 0.0));
    it.at(0.43)
        .foot(RIGHT, trailing(0.15, 0.66, 0.55, -70.0))
        .foot(LEFT, trailing(0.14, 0.36, 0.45, -40.0));
    it.at(0.55).hips(0.0, 0.12, -0.26).bow(-56.0, -30.0, 4.0).arms(FLUNG.shifted(0.0, -0.1, 0.0));
    it.hit();
    it.at(0.62)
        .foot(RIGHT, trailing(0.17, 0.5, 0.35, -70.0))
        .foot(LEFT, trailing(0.16, 0.34, 0.4, -55.0));
    it.at(0.85).hips(0.0, 0.15, -0.3).bow(-102.0, -80.0, -48.0).arms(SPREAD);
    it.at(0.9)
        .foot(RIGHT, trailing(0.18, 0.72, 0.05, -85.0))
        .foot(LEFT, trailing(0.18, 0.58, 0.18, -65.0));
    let [still, stirs] = it.lull(1.35);
    on_the_back(it.down(still)).arms(SPREAD);
    on_the_back(it.down(stirs)).head(0.0, -66.0, 0.0).knee(LEFT, 25.0).arms(SPREAD);
    it.rising().off_the_back();
}
