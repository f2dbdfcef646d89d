//! Reaching or jumping for an edge, hanging from it, and walking the feet up the face.

use space::Way;

use super::passage::{BACK, FORWARD, Passage, STRAINING, ball};
use super::phrases::{ON_EDGE, propped, top_out};
use crate::motion::feats::Grip;
use crate::posture::{Arm, LEFT, RIGHT};

/// How far the hips are below the edge on straight arms.
const HANGING: f32 = 0.86;
/// Only the fingers are on the top.
const HOOKED: Grip = Grip { curl: 0.25, ..Grip::on(0.29, 0.0, -0.02).flared(55.0) };
const REACHING: Arm = Arm::to(0.29, 0.68, 0.18, 45.0).hand(60.0, -10.0, 0.1);
/// On their way up, bent so as to pass the face.
const SWUNG: Arm = Arm::to(0.34, 0.2, 0.24, 30.0);

pub fn write(it: &mut Passage) {
    let jumps = it.clamber.way == Way::JumpForEdge || it.height > 1.85;
    let (stands, hangs) = (it.stance.z, (it.height - HANGING).max(0.98));
    it.come_to_stand(it.stance.with_z(stands + 0.08));
    it.below(0.0).bow(2.0, -3.0, -24.0);
    if jumps {
        it.below(0.1).hips(0.0, 0.64, stands - 0.12).bow(30.0, 38.0, -15.0);
        it.at(0.03).arms(BACK);
        it.at(0.13).arms(SWUNG);
        it.at(0.2).arms(REACHING);
    } else {
        it.at(it.share(0.05)).arms(FORWARD);
        it.at(0.02).hand(LEFT, HOOKED);
        it.at(0.07).hand(RIGHT, HOOKED);
        let dip = (it.height - HANGING).clamp(0.76, 0.89);
        it.below(0.11).hips(0.0, dip, stands).bow(8.0, 8.0, -22.0);
    }
    it.below(0.11).stay(LEFT, 0.0).stay(RIGHT, 0.0);
    it.below(0.19).hips(0.0, 0.96, stands + 0.05).bow(4.0, 4.0, -25.0);
    it.below(0.19).stay(LEFT, 42.0).stay(RIGHT, 42.0);
    it.below(0.26).hips(0.0, hangs + 0.08, -0.32);
    it.during(0.26, 0.56, haul);
    top_out(it, 0.56, 0.69, ON_EDGE);
}

/// From a hang to straight arms. The feet push against the face, one above the other.
pub fn haul(it: &mut Passage) {
    let floor = -it.height;
    let on_face = |y: f32| ball(0.17, y.max(floor + 0.2), -0.012, -30.0);
    let above = |y: f32| y.max(floor + 1.08);
    let (low, high) = (on_face(-1.22), on_face(-0.88));
    it.at(0.0).hands(HOOKED).bow(4.0, 6.0, -22.0);
    it.at(0.0).foot(LEFT, ball(0.12, (-1.66_f32).max(floor + 0.14), -0.3, 45.0));
    it.at(0.14).hips(0.0, above(-0.72), -0.39).brace(RIGHT, low).knee(RIGHT, 42.0);
    it.at(0.42).hips(-0.02, above(-0.46), -0.41).bow(14.0, 24.0, 0.0).brace(RIGHT, low);
    it.at(0.42).face(STRAINING).hands(HOOKED).brace(LEFT, high).knee(LEFT, 50.0);
    it.at(0.68).hips(0.0, above(-0.17), -0.35).bow(28.0, 50.0, 25.0).brace(LEFT, high);
    it.at(0.7).foot(RIGHT, ball(0.12, (-1.03_f32).max(floor + 0.2), -0.3, 35.0));
    propped(it, 1.0);
}
