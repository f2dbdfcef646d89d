//! Up a step, or a flight of them, a foot to each tread.

use glam::vec3;

use super::passage::{BACK, FORWARD, Passage, ball};
use crate::mix::Mix;
use crate::posture::{Arm, LEFT, RIGHT, SIDES};

pub fn write(it: &mut Passage) {
    let (rise, going, treads) = (it.height, it.depth, usize::from(it.clamber.treads));
    let (effort, track) = ((rise / 0.7).min(1.0), it.track());
    let edge = |tread: usize| vec3(0.0, rise, going) * tread as f32;
    let last = it.to.z - edge(treads - 1).z;
    it.lead_in();
    it.below(it.after(0.0, -0.08)).plant(LEFT, ball(0.09, 0.0, -0.17 - 0.14 * rise, 0.0));
    it.carry(0.0, 0.02, 0.89 - rise).bow(4.0, 8.0, 25.0);

    for tread in 0..treads {
        let (side, edge) = ((RIGHT + tread) % 2, edge(tread));
        let (other, sign) = (1 - side, SIDES[side]);
        let lands = it.passing(edge.z - 0.06 - 0.1 * rise);
        let [crests, flat, leaves] =
            [-0.11 - 0.12 * effort.powi(2), -0.17, 0.03].map(|seconds| it.after(lands, seconds));
        if effort > 0.6 {
            let rises = it.after(crests, -0.2 * effort);
            it.below(rises).foot(side, ball(track, 0.5 * rise + 0.04, -0.36, 40.0));
            it.below(rises).knee(side, 30.0 * effort);
            it.below(0.0).hips(0.02, 0.87, -0.45 - 0.1 * effort);
            it.below(crests).hips(0.03, 0.91, -0.32 - 0.16 * effort);
            it.at(1.0).knee(side, 10.0);
        }
        it.at(crests).from(edge).foot(side, ball(track, 0.07, -0.01 - 0.06 * effort, 12.0));
        it.at(lands).from(edge).plant(side, ball(track, 0.0, last.min(going - 0.16) + 0.04, 0.0));
        it.at(flat).stay(other, 0.0);
        it.at(leaves).stay(other, 38.0);

        // A high knee needs room before the chest, so the hips hang back.
        let hips = it.body(lands).z - 0.2 * effort.powi(2);
        let key = it.at(lands).hips(0.0, edge.y - rise + 0.9 + 0.04 * effort, hips);
        let key = key.pelvis(-7.0 * sign, 8.0 + 16.0 * effort, 4.0 * sign * effort);
        let key = key.chest(6.0 * sign, 12.0 + 28.0 * effort, 0.0).head(0.0, 22.0, 0.0);
        let swing = 0.4 + 0.6 * effort;
        key.arm(side, Arm::HANGING.mix(BACK, swing)).arm(other, Arm::HANGING.mix(FORWARD, swing));

        if effort > 0.6 {
            let pushes = it.after(leaves, 0.24 * effort);
            it.at(pushes).hips(0.0, 0.95 - 0.58 * rise, -0.35 * effort);
            it.at(pushes).foot(other, ball(0.11, -0.45 * rise, -0.54, 62.0));
        }

        // The other foot keeps clear of the face until it is above the edge.
        let follows = if tread + 1 == treads {
            it.after(leaves, 0.17 + 0.36 * effort)
        } else {
            leaves + 0.42 * (it.passing(going) - it.passing(0.0))
        };
        it.at(follows)
            .from(edge)
            .foot(other, ball(0.11, 0.07, -0.05 - 0.12 * effort.powi(2), 48.0));
        if tread + 1 == treads {
            let end = follows.max(1.0);
            it.carry(end, 0.02 * sign, edge.y + 0.86).bow(7.0, 10.0, 8.0).arms(Arm::HANGING);
            let passes = it.after(follows, 0.13);
            it.at(passes).from(edge).foot(other, ball(0.11, 0.07, 0.2, 28.0));
            it.let_go(other, it.after(follows, 0.08), 0.26);
            it.let_go(side, it.after(end, 0.16), 0.3);
        } else {
            it.carry(it.after(follows, 0.04), 0.02 * sign, edge.y + 0.86);
        }
    }
}
