//! Stretches that several climbs have in common. Each runs from a share of 0 to one of 1.
//!
//! Those on the edge name every place in full, so that they can be played backwards as well.

use glam::Vec3;

use super::passage::{FORWARD, OUT, Passage, STRAINING, ball};
use crate::motion::feats::Grip;
use crate::posture::{Arm, LEFT, Leg, RIGHT};

/// The palms on the very edge, with the elbows out.
pub const ON_EDGE: Grip = Grip::on(0.29, 0.0, 0.02).flared(55.0);
/// A palm further in, once the body is over the top.
pub const ON_TOP: Grip = Grip::on(0.27, 0.0, 0.36).flared(35.0);

/// A leg whose knee is on the edge.
fn kneeling() -> Leg {
    ball(0.2, -0.03, -0.41, 100.0)
}

/// The hands go onto the edge, the knees bend, and both feet push off.
pub fn spring_up(it: &mut Passage) {
    let (balls, low) = (it.stance.z + 0.11, (1.25 - it.height).clamp(0.0, 0.5));
    it.come_to_stand(it.stance.with_z(balls));
    it.at(it.share(0.05)).arms(FORWARD);
    it.at(0.2).hands(ON_EDGE);
    let stands = it.stance.z;
    it.below(0.1).hips(0.0, 0.88, stands - 0.02).bow(8.0 + 30.0 * low, 14.0 + 60.0 * low, 8.0);
    it.below(0.55).hips(0.0, 0.75, stands - 0.08).bow(22.0 + 30.0 * low, 28.0 + 60.0 * low, 10.0);
    it.below(0.55).stay(LEFT, 0.0).stay(RIGHT, 0.0).knee(LEFT, 12.0).knee(RIGHT, 12.0);
    it.below(1.0).hips(0.0, 0.95, stands + 0.07).bow(16.0 + 30.0 * low, 26.0 + 60.0 * low, 10.0);
    it.below(1.0).stay(LEFT, 42.0).stay(RIGHT, 42.0);
}

/// Propped on straight arms at a share, with the legs hanging.
pub fn propped(it: &mut Passage, share: f32) {
    let hips = (1.02 - it.height).max(0.13);
    it.at(share).face(STRAINING);
    let further = 110.0 * (hips - 0.13);
    it.at(share).hips(0.0, hips, -0.23).bow(32.0 + further, 50.0 + further, 28.0).hands(ON_EDGE);
    it.at(share).foot(LEFT, ball(0.2, hips - 0.78, -0.45, 55.0)).knee(LEFT, 35.0);
    it.at(share).foot(RIGHT, ball(0.11, hips - 0.91, -0.36, 55.0)).knee(RIGHT, 15.0);
}

/// From the arms, one knee swings round the edge and onto the top.
pub fn knee_over(it: &mut Passage, grip: Grip) {
    let floor = 0.05 - it.height;
    it.at(0.5).hips(-0.04, 0.3, -0.25).pelvis(0.0, 48.0, 12.0).chest(0.0, 74.0, 5.0);
    it.at(0.5).foot(LEFT, ball(0.27, (-0.27_f32).max(floor), -0.53, 80.0)).knee(LEFT, 62.0);
    it.at(1.0).hips(0.0, 0.36, -0.18).pelvis(0.0, 60.0, 6.0).chest(0.0, 90.0, 0.0);
    it.at(1.0).head(0.0, 50.0, 0.0).hands(grip).brace(LEFT, kneeling()).knee(LEFT, 12.0);
    it.at(1.0).foot(RIGHT, ball(0.2, (-0.55_f32).max(floor), -0.5, 65.0)).knee(RIGHT, 45.0);
}

/// From that knee the other foot comes up, and the body rises on it.
pub fn rise_from_knee(it: &mut Passage) {
    let to = it.to.z.abs().clamp(0.3, 0.45);
    it.at(0.15).foot(RIGHT, ball(0.38, -0.16, -0.4, 60.0)).knee(RIGHT, 62.0);
    it.at(0.34).foot(RIGHT, ball(0.32, 0.09, 0.04, 30.0)).knee(RIGHT, 42.0);
    it.at(0.3).hand(LEFT, ON_TOP).arm(RIGHT, OUT.shifted(0.0, 0.2, 0.2));
    it.at(0.53).hips(0.03, 0.45, -0.03).bow(58.0, 86.0, 50.0).hand(LEFT, ON_TOP);
    it.at(0.57).plant(RIGHT, ball(0.17, 0.0, to + 0.06, 0.0)).knee(RIGHT, 20.0);
    it.at(0.54).brace(LEFT, kneeling());
    it.at(0.78).hips(-0.05, 0.64, to - 0.17).bow(42.0, 56.0, 28.0).arms(FORWARD);
    it.at(0.78).foot(LEFT, ball(0.16, 0.09, -0.2, 70.0)).knee(LEFT, 10.0);
    it.at(1.0).hips(-0.02, 0.87, to - 0.03).bow(10.0, 14.0, 6.0).arms(Arm::HANGING);
    it.at(1.0).plant(RIGHT, ball(0.17, 0.0, to + 0.06, 0.0));
    it.at(1.0).foot(LEFT, ball(0.12, 0.05, to, 20.0));
}

/// The end of a climb: the knee comes over from one share on, and is on the top at another.
pub fn top_out(it: &mut Passage, from: f32, kneels: f32, grip: Grip) {
    it.during(from, kneels, |it| knee_over(it, grip));
    it.during(kneels, 1.0, rise_from_knee);
    it.let_go(LEFT, 0.99, 0.22);
    it.let_go(RIGHT, it.after(1.0, 0.06), 0.3);
}

/// From the arms down onto the belly, across the edge.
pub fn flop(it: &mut Passage) {
    let floor = 0.04 - it.height;
    let hanging = |y: f32, z: f32| ball(0.13, y.max(floor), z, 85.0);
    it.at(0.0).hips(0.0, (floor + 0.98).max(-0.02), -0.24).bow(30.0, 52.0, 30.0);
    it.at(0.0).hands(ON_EDGE).foot(LEFT, hanging(-0.88, -0.5)).foot(RIGHT, hanging(-0.92, -0.44));
    it.at(0.4).hips(0.0, 0.1, -0.14).bow(72.0, 86.0, 60.0).hand(RIGHT, ON_EDGE);
    it.at(0.3).face(STRAINING);
    it.at(0.9).face(STRAINING);
    it.at(0.45).hand(LEFT, ON_TOP.flared(75.0));
    it.at(0.45).foot(LEFT, hanging(-0.25, -0.88)).foot(RIGHT, hanging(-0.6, -0.7));
    it.at(0.72).hips(0.03, 0.1, -0.1).pelvis(-9.0, 76.0, 0.0).chest(8.0, 82.0, 0.0);
    it.at(0.72).foot(LEFT, hanging(-0.55, -0.7)).foot(RIGHT, hanging(-0.15, -0.86));
    it.at(1.0).hips(0.0, 0.12, -0.1).bow(72.0, 78.0, 50.0).hands(ON_TOP.flared(75.0));
    it.at(1.0).foot(LEFT, hanging(-0.42, -0.76)).foot(RIGHT, hanging(-0.52, -0.72));
    it.at(1.0).knee(LEFT, 40.0).knee(RIGHT, 15.0);
}

/// Four small steps round a point of the floor, by which they turn half round to the left.
pub fn turn_about(it: &mut Passage, at: Vec3, from: f32) {
    let foot = Leg::flat(0.115, -0.04, 8.0);
    let steps =
        [(LEFT, 0.0, 75.0), (RIGHT, 0.24, 115.0), (LEFT, 0.48, 180.0), (RIGHT, 0.72, 180.0)];
    for (side, share, yaw) in steps {
        let weight = if side == LEFT { -0.05 } else { 0.05 };
        it.at(share).stay(side, 0.0);
        it.at(share + 0.28).from(at).turned(from + yaw).plant(side, foot);
        let turned = from + 190.0 * (share + 0.14);
        let key = it.at(share + 0.14).from(at).turned(turned).hips(weight, 0.89, 0.0);
        key.pelvis(0.0, 5.0, 0.0).chest(12.0, 9.0, 0.0).head(30.0 * (1.0 - share), 22.0, 0.0);
    }
    it.at(0.4).arms(Arm::HANGING.shifted(0.08, 0.05, 0.03));
}

/// From a seat on the top, facing some way, over a hand onto the feet.
pub fn rise_from_seat(it: &mut Passage, seat: Vec3, yaw: f32) {
    let hand = Grip::on(0.3, 0.0, -0.08).turned_out(50.0);
    let feet = [(LEFT, Leg::flat(0.13, 0.36, 10.0)), (RIGHT, Leg::flat(0.13, 0.33, 10.0))];
    for (side, foot) in feet {
        it.at(0.0).from(seat).turned(yaw).plant(side, foot).knee(side, 18.0);
    }
    let key = it.at(0.0).from(seat).turned(yaw).hips(0.0, 0.11, 0.0).bow(-22.0, 18.0, 14.0);
    key.hand(RIGHT, hand).arm(LEFT, FORWARD);
    let key = it.at(0.28).from(seat).turned(yaw).hips(-0.03, 0.2, 0.1).pelvis(0.0, 5.0, 10.0);
    key.chest(-12.0, 42.0, 20.0).head(0.0, 25.0, 5.0).hand(RIGHT, hand);
    let key = it.at(0.55).from(seat).turned(yaw).hips(0.0, 0.42, 0.2).bow(42.0, 60.0, 30.0);
    key.arms(Arm::to(0.17, 0.08, 0.33, 50.0));
    it.at(0.8).from(seat).turned(0.8 * yaw).hips(0.0, 0.72, 0.27).bow(28.0, 38.0, 18.0);
    it.come_to_rest();
}
