//! One foot over something low, the hips to between the feet, and the other foot round after it.

use glam::Vec3;

use super::passage::{BACK, FORWARD, OUT, Passage, ball};
use crate::mix::Mix;
use crate::posture::{Arm, LEFT, RIGHT};

pub fn write(it: &mut Passage) {
    let (height, depth, beyond) = (it.height, it.depth, it.to.y);
    let effort = (height / 0.55).min(1.0);
    let out = Arm::HANGING.mix(OUT, effort);
    it.lead_in();
    it.below(it.after(0.0, -0.08)).plant(LEFT, ball(0.09, 0.0, -0.12 - 0.24 * height, 0.0));
    it.carry(0.0, 0.03, 0.89 - height).bow(4.0, 9.0, 30.0).arms(out);

    it.at(0.15).foot(RIGHT, ball(0.12, 0.05, -0.07, 25.0)).knee(RIGHT, 8.0);
    it.below(0.17).hips(0.05, 0.9, -0.31).pelvis(6.0, -2.0, -6.0 * effort).chest(-6.0, 10.0, 3.0);
    it.at(0.2).stay(LEFT, 0.0).arm(LEFT, FORWARD).arm(RIGHT, out);
    it.at(0.29).foot(RIGHT, ball(0.12, 0.05, depth + 0.24, 8.0));
    it.at(0.46).from(Vec3::Y * beyond).plant(RIGHT, ball(0.1, 0.0, depth + 0.29, 0.0));
    it.below(0.45)
        .hips(0.0, 0.855 - 0.04 * depth, 0.55 * depth - 0.07)
        .pelvis(14.0, 6.0, 0.0)
        .chest(-4.0, 14.0, 0.0);
    it.at(0.45).stay(LEFT, 45.0).knee(LEFT, 60.0 * effort).head(0.0, 28.0, 0.0);

    // The knee goes out to the side, so that it need not rise as high as the foot.
    it.at(0.65).hips(-0.06, beyond + 0.9, 0.6 * depth + 0.05).pelvis(14.0, 16.0, 11.0 * effort);
    it.at(0.68).chest(4.0, 16.0 + 10.0 * effort, 6.0 * effort).arm(LEFT, out).arm(RIGHT, out);
    it.at(0.63).foot(LEFT, ball(0.14 + 0.1 * effort, 0.03, -0.28, 80.0)).knee(LEFT, 62.0 * effort);
    it.at(0.86).foot(LEFT, ball(0.13 + 0.1 * effort, 0.07, depth + 0.08, 55.0));
    it.at(0.9).arm(LEFT, out.mix(BACK, 0.3)).head(0.0, 10.0, 0.0);
    it.carry(1.0, -0.02, beyond + 0.87).pelvis(0.0, 4.0, 0.0).chest(0.0, 6.0, 0.0);
    it.at(1.0).foot(LEFT, ball(0.11, 0.5 * beyond, depth + 0.45, 30.0)).knee(LEFT, 10.0);
    it.let_go(LEFT, 0.97, 0.28);
    it.at(1.0).stay(RIGHT, 0.0);
    it.let_go(RIGHT, it.after(1.0, 0.06), 0.32);
}
