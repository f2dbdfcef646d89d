//! A step off the edge from a bent knee, and a landing on both feet.

use glam::FloatExt;

use super::passage::{BACK, FORWARD, Passage, WIDE, ball};
use crate::posture::{LEFT, RIGHT};

pub fn write(it: &mut Passage) {
    let Some(flight) = it.clamber.flights[0] else { return };
    let (leaves, lands, to) = (it.share(flight.begins), it.share(flight.ends), it.to.z);
    let aloft = |share: f32| leaves.lerp(lands, share);
    it.lead_in();
    it.at(it.after(0.0, -0.06)).plant(LEFT, ball(0.1, 0.0, -0.03, 0.0));
    it.at(0.0).hips(0.02, 0.83, -0.24).bow(14.0, 22.0, 35.0).arms(BACK);
    it.at(0.6 * leaves).stay(LEFT, 0.0).foot(RIGHT, ball(0.11, 0.08, 0.22, 15.0));
    it.at(leaves).hips(0.02, 0.72, 0.03).bow(16.0, 24.0, 35.0);
    it.at(it.after(leaves, -0.03)).stay(LEFT, 30.0);

    for share in [0.25, 0.5, 0.75, 1.0] {
        let hips = it.body(aloft(share)).y + 0.72.lerp(0.78, share);
        it.at(aloft(share)).hips(0.0, hips, 0.03.lerp(to - 0.2, share));
        if share == 0.75 && it.height > 1.0 {
            let key = it.at(aloft(share));
            key.foot(LEFT, ball(0.12, hips - 0.68, 0.56, 40.0));
            it.at(aloft(share)).foot(RIGHT, ball(0.12, hips - 0.74, 0.66, 30.0));
        }
    }
    // The foot that has pushed off must be past the edge before it can drop.
    it.at(it.after(leaves, 0.2)).foot(LEFT, ball(0.11, 0.06, 0.27, 50.0));
    it.at(it.after(leaves, 0.15)).foot(RIGHT, ball(0.11, -0.04, 0.48, 25.0));
    it.at(aloft(0.6)).bow(6.0, 12.0, 30.0).arms(WIDE);
    let landing = ball(0.14, 0.0, to + 0.04, 0.0);
    it.below(lands).plant(LEFT, landing).plant(RIGHT, landing).bow(18.0, 24.0, 25.0);
    it.script.impact(flight.ends);

    let hard = (it.height / 1.6).min(1.0);
    let sunk = it.after(lands, 0.13);
    let key = it.below(sunk).hips(0.0, 0.68 - 0.22 * hard, to - 0.2).arms(FORWARD);
    key.bow(25.0 + 18.0 * hard, 32.0 + 28.0 * hard, 26.0).knee(LEFT, 16.0).knee(RIGHT, 16.0);
    it.come_to_rest();
}
