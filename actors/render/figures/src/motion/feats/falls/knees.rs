//! Knees first, and then onto the hands, with the head hanging.

use super::{FLUNG, Falling, REACHING, trailing};
use crate::motion::feats::rising::{PUSH_UP, TOES_TUCKED, on_all_fours};
use crate::posture::{LEFT, RIGHT};

pub fn write(it: &mut Falling) {
    it.snag();
    it.at(0.22).hips(0.0, 0.84, 0.0).bow(18.0, 28.0, 10.0).arms(FLUNG);
    it.at(0.44).hips(0.0, 0.7, -0.14).bow(16.0, 22.0, 8.0).arms(FLUNG.shifted(-0.08, 0.16, 0.14));
    it.at(0.45).foot(LEFT, trailing(0.11, 0.24, -0.66, 90.0));
    it.at(0.6).hips(0.0, 0.46, -0.26).bow(14.0, 30.0, 4.0).arms(REACHING);
    it.at(0.65).foot(RIGHT, trailing(0.11, 0.22, -0.76, 100.0));
    it.hit();
    it.at(0.76).foot(LEFT, trailing(0.11, 0.27, -0.78, 120.0));
    it.down(0.88).hands(PUSH_UP);
    it.at(0.88).hips(0.0, 0.45, -0.27).bow(70.0, 84.0, 60.0);
    it.script.impact(0.88);
    it.down(1.05).hips(0.0, 0.42, -0.22).bow(84.0, 102.0, 118.0);
    it.down(1.05).plant(LEFT, TOES_TUCKED.rolled(80.0)).plant(RIGHT, TOES_TUCKED.rolled(80.0));
    let [still, stirs] = it.lull(1.4);
    on_all_fours(it.down(still)).head(0.0, 120.0, 0.0);
    on_all_fours(it.down(stirs));
    it.rising().off_all_fours();
}
