//! Out of a landing: over a shoulder, down the back, and onto the feet again.

use glam::vec3;

use super::passage::{FORWARD, Passage, ball, hung_from};
use crate::motion::feats::key::turn;
use crate::posture::{Arm, LEFT, RIGHT};

const REACHING: Arm = Arm::to(0.22, 0.44, 0.42, 60.0).hand(60.0, -30.0, 0.1);
const TUCKED: Arm = Arm::to(0.17, 0.25, 0.3, 40.0);

/// The share, the height of the hips, the pitch of the pelvis, and how far the legs are drawn in.
const ROUND: [(f32, f32, f32, f32); 5] = [
    (0.12, 0.68, 66.0, 0.05),
    (0.25, 0.7, 128.0, 0.3),
    (0.37, 0.5, 192.0, 0.7),
    (0.48, 0.23, 250.0, 0.9),
    (0.59, 0.13, 306.0, 1.0),
];

pub fn write(it: &mut Passage) {
    it.script.take_over(0.2, it.clamber.speeds[1]);
    for (share, height, pitch, drawn_in) in ROUND {
        let body = it.body(share);
        // The head goes to one side, and the weight over the other shoulder.
        let aside = 22.0 * (1.0 - (2.5 * (share - 0.3)).abs()).max(0.0);
        let key = it.at(share).from(body).hips(0.0, height, 0.0).pelvis(0.0, pitch, 0.0);
        let key = key.chest(0.0, pitch + 50.0, aside).head(0.0, pitch + 80.0, 2.0 * aside);
        let (hips, pelvis) = (vec3(0.0, height, 0.0), turn(vec3(0.0, pitch, 0.0)));
        [LEFT, RIGHT].into_iter().fold(key, |key, side| {
            let ankle = vec3(0.12, -0.66, 0.26).lerp(vec3(0.13, -0.22, 0.38), drawn_in);
            key.foot(side, hung_from(hips, pelvis, side, ankle, 10.0)).knee(side, 14.0)
        });
    }
    it.script.take_foot(LEFT, 0.0, 0.32);
    it.script.take_foot(RIGHT, 0.0, 0.32);
    it.at(0.14).arms(REACHING);
    it.at(0.42).arms(TUCKED);
    it.at(0.72).arms(FORWARD.shifted(0.0, 0.15, 0.08));

    let to = it.to;
    it.at(0.71)
        .from(to)
        .plant(RIGHT, ball(0.11, 0.0, 0.0, 0.0))
        .plant(LEFT, ball(0.14, 0.0, -0.12, 0.0));
    it.carry(0.72, 0.0, to.y + 0.24).bow(-5.0, 42.0, 30.0);
    it.carry(0.86, 0.0, to.y + 0.52).bow(34.0, 52.0, 15.0).stay(LEFT, 25.0);
    it.carry(1.0, 0.0, to.y + 0.79).bow(22.0, 30.0, 8.0).stay(RIGHT, 10.0);
    it.at(1.02).from(to).foot(LEFT, ball(0.1, 0.14, 0.05, 35.0));
    it.carry(1.15, 0.0, to.y + 0.88);
    it.let_go(LEFT, 0.98, 0.26);
    it.let_go(RIGHT, it.after(1.0, 0.1), 0.3);
}
