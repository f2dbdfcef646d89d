//! Straight over, like a plank: the hands hit first, and the heels fly up after the chest.

use super::{FLUNG, Falling, REACHING, trailing};
use crate::motion::feats::rising::{PUSH_UP, prone};
use crate::posture::{LEFT, RIGHT};

pub fn write(it: &mut Falling) {
    it.snag();
    it.at(0.22).hips(0.0, 0.85, 0.0).bow(24.0, 36.0, 12.0).arm(LEFT, FLUNG).arm(RIGHT, REACHING);
    it.at(0.42).hips(0.0, 0.66, 0.0).bow(52.0, 60.0, 22.0).arms(REACHING);
    it.at(0.45).foot(LEFT, trailing(0.12, 0.3, -0.64, 100.0));
    it.at(0.57).hips(0.0, 0.34, 0.0).bow(74.0, 72.0, 40.0);
    it.at(0.63).foot(RIGHT, trailing(0.13, 0.26, -0.72, 95.0));
    it.down(0.6).hands(PUSH_UP);
    it.at(0.67).hips(0.0, 0.12, 0.0).bow(88.0, 84.0, 58.0);
    it.hit();
    it.at(0.65).knee(LEFT, 10.0).knee(RIGHT, 10.0);
    it.at(0.82).hips(0.0, 0.14, 0.0).bow(96.0, 92.0, 82.0);
    it.at(0.82).foot(LEFT, trailing(0.14, 0.48, -0.55, 185.0));
    it.at(0.9).foot(RIGHT, trailing(0.15, 0.38, -0.66, 170.0));
    for (seconds, (look, pitch)) in it.lull(1.25).into_iter().zip([(60.0, 92.0), (25.0, 78.0)]) {
        prone(it.down(seconds)).hands(PUSH_UP).twisted(look).head(0.0, pitch, 0.0);
    }
    it.rising().off_the_belly();
}
