//! Down a step, or a flight of them: the standing knee bends, and the toes feel for the floor.

use glam::vec3;

use super::passage::{OUT, Passage, ball};
use crate::mix::Mix;
use crate::posture::{Arm, LEFT, RIGHT, SIDES};

pub fn write(it: &mut Passage) {
    let (going, treads) = (it.depth, usize::from(it.clamber.treads));
    let (drop, track) = (it.height / treads as f32, it.track());
    let (effort, reach) = ((drop / 0.55).min(1.0), (going - 0.06).min(0.46));
    it.lead_in();
    it.at(it.after(0.0, -0.08)).plant(LEFT, ball(track, 0.0, -0.03, 0.0));
    it.carry(0.0, 0.02, 0.88).bow(4.0, 8.0, 32.0).arms(Arm::HANGING.mix(OUT, effort));

    for tread in 0..treads {
        let (side, edge) = ((RIGHT + tread) % 2, vec3(0.0, -drop, going) * tread as f32);
        let (other, sign, floor) = (1 - side, SIDES[side], edge.with_y(edge.y - drop));
        let lands = it.passing(edge.z + reach - 0.28);
        let [clears, leaves, flat] =
            [-0.17 - 0.14 * effort, 0.05, 0.14].map(|seconds| it.after(lands, seconds));
        it.at(clears).from(edge).foot(side, ball(0.1, 0.04, 0.24, 12.0)).stay(other, 0.0);
        it.at(lands).from(floor).plant(side, ball(0.1, 0.0, reach, 22.0));
        it.at(flat).from(floor).plant(side, ball(0.1, 0.0, reach, 0.0));
        it.at(leaves).stay(other, 35.0 + 15.0 * effort);
        let key =
            it.carry(lands, 0.0, floor.y + 0.9).pelvis(-6.0 * sign, 4.0, -5.0 * sign * effort);
        key.chest(4.0 * sign, 8.0 + 8.0 * effort, 0.0).head(0.0, 28.0, 0.0);

        if tread + 1 == treads {
            let follows = it.after(leaves, 0.17);
            let end = follows.max(1.0);
            it.at(follows).from(edge).foot(other, ball(0.11, 0.02, 0.24, 48.0));
            it.carry(end, 0.02 * sign, floor.y + 0.84).bow(5.0, 8.0, 8.0);
            let passes = it.after(follows, 0.14 + 0.08 * effort);
            let body = it.body(passes).with_y(floor.y);
            it.at(passes).from(body).foot(other, ball(0.11, 0.1, 0.1, 25.0));
            it.let_go(other, it.after(follows, 0.08), 0.32);
            it.let_go(side, it.after(end, 0.06), 0.32);
        }
    }
}
