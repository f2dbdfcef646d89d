//! Over a thin wall on one hand, with both legs swung round on the other side.

use glam::Vec3;

use super::passage::{BACK, FORWARD, OUT, Passage, WIDE, ball};
use crate::motion::feats::Grip;
use crate::posture::{LEFT, RIGHT};

pub fn write(it: &mut Passage) {
    let (height, middle, to) = (it.height, 0.5 * it.depth, it.to);
    let over = |y: f32| y.max(0.99 - height);
    let hand = Grip::on(0.2, 0.0, middle.min(0.12)).turned_out(25.0);
    it.lead_in().arm(LEFT, FORWARD);
    it.below(it.after(0.0, -0.03)).plant(LEFT, ball(0.06, 0.0, -0.56, 0.0));
    it.below(0.03).hips(0.0, 0.77, -0.79).bow(20.0, 30.0, 12.0).stay(LEFT, 0.0).arm(RIGHT, BACK);
    it.below(0.15).stay(LEFT, 38.0);
    it.below(0.18).hips(-0.02, 0.95, -0.54);
    it.below(0.2).foot(RIGHT, ball(0.3, 0.42, -0.56, 45.0));

    it.at(0.28).hand(LEFT, hand);
    it.at(0.35).hips(-0.07, over(0.2), -0.3).pelvis(8.0, 20.0, -42.0).chest(8.0, 32.0, -28.0);
    it.at(0.37)
        .foot(RIGHT, ball(0.76, 0.06, -0.25, 30.0))
        .foot(LEFT, ball(-0.42, -0.32, -0.66, 55.0));
    // Both knees point up while they pass the wall.
    for (share, left, right) in
        [(0.1, 5.0, 10.0), (0.38, -45.0, 40.0), (0.66, -30.0, 20.0), (0.86, 5.0, 10.0)]
    {
        it.at(share).knee(LEFT, left).knee(RIGHT, right);
    }
    it.at(0.52).hips(-0.16, over(0.4), middle - 0.08).pelvis(14.0, 10.0, -66.0);
    it.at(0.52).chest(10.0, 20.0, -40.0).head(0.0, 18.0, -18.0).arm(RIGHT, WIDE);
    it.at(0.51).foot(RIGHT, ball(0.82, 0.26, middle + 0.2, 20.0));
    it.at(0.53).foot(LEFT, ball(-0.8, 0.15, middle - 0.26, 45.0));
    it.at(0.59).hand(LEFT, hand);

    let beyond = 2.0 * middle;
    it.at(0.68)
        .hips(-0.12, over(0.2), beyond + 0.2)
        .pelvis(12.0, 0.0, -36.0)
        .chest(6.0, 14.0, -24.0);
    it.at(0.69).foot(RIGHT, ball(0.44, over(0.15) - 0.58, beyond + 0.64, 20.0));
    it.at(0.69).foot(LEFT, ball(-0.68, -0.02, beyond + 0.24, 45.0));
    it.at(0.78).arm(LEFT, OUT).arm(RIGHT, WIDE);
    let floor = Vec3::Y * to.y;
    it.at(0.86).from(floor).hips(-0.04, 0.79, to.z - 0.3).bow(12.0, 16.0, 14.0);
    it.at(0.86).from(floor).plant(RIGHT, ball(0.1, 0.0, to.z + 0.04, 0.0));
    it.at(0.84).from(floor).foot(LEFT, ball(-0.28, 0.42, to.z - 0.45, 55.0));
    it.script.impact(it.seconds(0.86));
    it.at(0.98).from(floor).hips(-0.02, 0.74, to.z - 0.05).bow(18.0, 26.0, 10.0);
    it.at(0.96).from(floor).foot(LEFT, ball(0.02, 0.16, to.z - 0.2, 45.0));
    it.carry(it.after(1.0, 0.2), 0.0, to.y + 0.84);
    it.script.stepping_high = 0.7;
    it.let_go(LEFT, 0.96, 0.28);
    let leaves = it.after(1.0, 0.12 / it.clamber.speeds[2]);
    it.at(0.93).stay(RIGHT, 0.0);
    it.at(leaves).stay(RIGHT, 22.0);
    it.let_go(RIGHT, leaves, 0.3);
}
