//! The careful way down: onto the seat, the legs over the edge, a shuffle, and a slide off.

use super::passage::{FORWARD, OUT, Passage, ball};
use crate::motion::feats::Grip;
use crate::posture::{LEFT, RIGHT};

const BESIDE: Grip = Grip::on(0.3, 0.0, -0.18).flared(20.0);

pub fn write(it: &mut Passage) {
    let (floor, to) = (0.03 - it.height, it.to.z);
    let hanging = |z: f32| ball(0.11, (-0.42_f32).max(floor), z, 28.0);
    it.come_to_stand(it.stance.with_z(-0.1));
    it.at(0.02).hips(0.0, 0.86, -0.33).bow(10.0, 18.0, 38.0).arms(OUT);
    it.at(0.2).hips(0.0, 0.33, -0.48).bow(44.0, 72.0, 45.0).hands(BESIDE);
    it.at(0.2).knee(LEFT, 18.0).knee(RIGHT, 18.0);
    it.at(0.32).hips(0.0, 0.11, -0.52).bow(5.0, 42.0, 28.0).stay(RIGHT, 0.0);
    it.at(0.38).stay(LEFT, 0.0).foot(RIGHT, ball(0.12, 0.07, 0.2, 5.0));
    it.at(0.45).hips(0.0, 0.14, -0.4).foot(LEFT, ball(0.12, 0.07, 0.28, 5.0));
    it.at(0.46).foot(RIGHT, ball(0.12, -0.08, 0.42, 20.0));
    it.at(0.56).hips(0.0, 0.11, -0.12).bow(-22.0, 20.0, 30.0);
    it.at(0.56).foot(LEFT, hanging(0.44)).foot(RIGHT, hanging(0.4));
    it.at(0.63).hips(0.0, 0.11, -0.08).bow(-12.0, 28.0, 38.0).hands(BESIDE);
    it.at(0.63).foot(LEFT, hanging(0.4)).foot(RIGHT, hanging(0.42));
    it.at(0.7).hips(0.0, (floor + 0.75).max(0.05), 0.16).bow(-12.0, 8.0, 25.0).arms(OUT);

    let (lands, landing) =
        (it.after(0.7, 0.12 + 0.14 * it.height), ball(0.13, 0.0, to + 0.06, 0.0));
    it.below(lands).hips(0.0, 0.82, to - 0.18).plant(LEFT, landing).plant(RIGHT, landing);
    let sunk = it.after(lands, 0.17);
    it.below(sunk).hips(0.0, 0.68, to - 0.16).bow(28.0, 38.0, 20.0).arms(FORWARD);
    it.come_to_rest();
}
