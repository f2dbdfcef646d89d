//! Headlong through the air, and along the ground with the arms stretched out.

use super::{Falling, REACHING, trailing};
use crate::motion::feats::rising::prone;
use crate::posture::{Arm, LEFT, RIGHT};

const STRETCHED: Arm = Arm::to(0.27, 0.79, 0.08, 80.0).hand(85.0, -10.0, 0.05);

pub fn write(it: &mut Falling) {
    it.snag();
    it.at(0.22).hips(0.0, 0.84, 0.0).bow(32.0, 46.0, 14.0).arms(REACHING);
    it.at(0.42).hips(0.0, 0.78, 0.0).bow(70.0, 72.0, 30.0).arms(STRETCHED.shifted(0.0, -0.1, 0.22));
    it.at(0.45).foot(LEFT, trailing(0.13, 0.62, -0.74, 125.0));
    it.at(0.64).foot(RIGHT, trailing(0.14, 0.34, -0.76, 120.0));
    it.at(0.58).hips(0.0, 0.45, 0.0).bow(92.0, 88.0, 48.0);
    it.at(0.7).hips(0.0, 0.14, 0.0).bow(100.0, 86.0, 52.0).arms(STRETCHED);
    it.hit();
    it.at(0.68).knee(LEFT, 10.0).knee(RIGHT, 10.0);
    it.at(0.9).hips(0.0, 0.18, 0.0).bow(108.0, 92.0, 66.0);
    it.at(0.86).foot(LEFT, trailing(0.16, 0.64, -0.42, 205.0));
    it.at(0.94).foot(RIGHT, trailing(0.18, 0.55, -0.58, 185.0));
    for (seconds, pitch) in it.lull(1.4).into_iter().zip([100.0, 66.0]) {
        prone(it.down(seconds)).head(0.0, pitch, 0.0).arms(STRETCHED);
    }
    it.rising().off_the_belly();
}
