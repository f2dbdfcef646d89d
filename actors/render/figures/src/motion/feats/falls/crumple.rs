//! The knees give way, and the body folds up where it is.

use super::{FLUNG, Falling, GUARDING, WINCING, trailing};
use crate::motion::feats::rising::{PROP, UNDER_THE_KNEES, seated};
use crate::posture::{Arm, LEFT, RIGHT};

const AT_THE_BROW: Arm = Arm::to(0.07, 0.44, 0.26, 25.0).hand(-40.0, 20.0, 0.3);

pub fn write(it: &mut Falling) {
    it.at(0.24).hips(0.0, 0.84, -0.02).bow(-6.0, -8.0, -14.0).arms(GUARDING).face(WINCING);
    it.at(0.26).foot(LEFT, trailing(0.13, 0.15, -0.06, 10.0));
    it.catch(RIGHT, 0.28, 0.13);
    it.down(0.48).plant(LEFT, UNDER_THE_KNEES);
    it.at(0.46)
        .hips(0.03, 0.62, -0.14)
        .pelvis(8.0, 12.0, 4.0)
        .chest(14.0, 30.0, 8.0)
        .head(8.0, 18.0, 10.0);
    it.at(0.5)
        .arm(LEFT, FLUNG.shifted(-0.15, 0.0, 0.15))
        .arm(RIGHT, FLUNG.shifted(-0.1, -0.25, 0.0));
    it.down(0.7).plant(RIGHT, UNDER_THE_KNEES);
    it.at(0.74).hips(0.0, 0.12, -0.3).bow(-26.0, 12.0, 8.0);
    it.hit();
    it.down(0.8).hand(RIGHT, PROP);
    it.down(0.95)
        .hips(0.0, 0.115, -0.31)
        .pelvis(0.0, -40.0, 4.0)
        .chest(-8.0, -8.0, 12.0)
        .head(0.0, 32.0, 8.0);
    for (seconds, shake) in it.lull(1.3).into_iter().zip([12.0, -12.0]) {
        seated(it.down(seconds)).head(shake, 34.0, 0.0).arm(LEFT, AT_THE_BROW);
    }
    it.rising().off_the_seat();
}
