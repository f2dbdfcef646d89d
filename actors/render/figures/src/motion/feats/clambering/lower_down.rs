//! From high up: round with the back to the drop, down onto a knee, onto the arms, and let go.

use super::passage::{OUT, Passage, ball};
use super::phrases::{ON_EDGE, knee_over, rise_from_knee, turn_about};
use super::pull_up::haul;
use crate::posture::{Arm, LEFT, RIGHT};

const SLIPPING: Arm = Arm::to(0.36, 0.56, 0.2, 55.0).hand(60.0, -20.0, 0.1);

pub fn write(it: &mut Passage) {
    let (stance, to) = (it.stance, it.to);
    it.come_to_stand(stance.with_z(stance.z + 0.1));
    it.at(0.0).bow(8.0, 16.0, 40.0);
    it.during(0.03, 0.18, |it| turn_about(it, stance, 0.0));

    // The way down is the way up, backwards.
    it.facing = 180.0;
    it.at(0.18).stay(LEFT, 0.0).stay(RIGHT, 0.0);
    it.during(0.43, 0.23, rise_from_knee);
    it.during(0.52, 0.43, |it| knee_over(it, ON_EDGE));
    it.during(0.72, 0.52, haul);
    let (hangs, landing) = ((it.height - 0.85).max(1.0), ball(0.12, 0.0, 0.1 - to.z, 0.0));
    let lands = it.after(0.72, 0.16 + 0.25 * (hangs - 1.0).sqrt());
    it.below(0.72).hips(0.0, hangs, -0.36);
    it.below(lands).hips(0.0, 0.84, 0.02 - to.z).plant(LEFT, landing).plant(RIGHT, landing);
    let sunk = it.after(lands, 0.16);
    it.below(sunk).hips(0.0, 0.7, -0.08 - to.z).bow(22.0, 28.0, 12.0);
    it.at(it.after(lands, 0.05)).arms(SLIPPING);
    it.at(it.after(sunk, 0.2)).arms(OUT);
    it.below(sunk).knee(LEFT, 10.0).knee(RIGHT, 10.0);
    it.facing = 0.0;

    it.during(0.84, 0.99, |it| turn_about(it, to, 180.0));
    it.come_to_rest();
}
