//! Up a step, or a flight of them, a foot to each tread.

use glam::{Vec3, vec3};

use super::passage::{BACK, FORWARD, Passage, ball};
use crate::mix::Mix;
use crate::posture::{Arm, LEFT, RIGHT, SIDES};

/// The step of the foot on one `side` onto the top beyond an `edge`.
struct Step {
    side: usize,
    edge: Vec3,
    /// From 0 to 1, for the highest.
    effort: f32,
    /// The shares at which it passes the edge and comes down, and the other foot then leaves.
    crests: f32,
    lands: f32,
    leaves: f32,
}

pub fn write(it: &mut Passage) {
    let (rise, going, treads) = (it.height, it.depth, usize::from(it.clamber.treads));
    let effort = (rise / 0.7).min(1.0);
    it.lead_in();
    it.below(it.after(0.0, -0.08)).plant(LEFT, ball(0.09, 0.0, -0.17 - 0.14 * rise, 0.0));
    it.carry(0.0, 0.02, 0.89 - rise).bow(4.0, 8.0, 25.0);
    for tread in 0..treads {
        let (side, edge) = ((RIGHT + tread) % 2, vec3(0.0, rise, going) * tread as f32);
        let lands = it.passing(edge.z - 0.06 - 0.1 * rise);
        let [crests, leaves] = [-0.11 - 0.12 * effort.powi(2), 0.03].map(|by| it.after(lands, by));
        let step = Step { side, edge, effort, crests, lands, leaves };
        step.lead(it);
        if effort > 0.6 && treads == 1 {
            step.heave(it);
        }
        if tread + 1 == treads {
            step.arrive(it);
        } else {
            let follows = leaves + 0.42 * (it.passing(going) - it.passing(0.0));
            step.follow(it, follows);
            it.carry(it.after(follows, 0.04), 0.02 * SIDES[side], edge.y + 0.86);
        }
    }
}

impl Step {
    fn lead(&self, it: &mut Passage) {
        let Self { side, edge, effort, crests, lands, leaves } = *self;
        let (other, sign, track) = (1 - side, SIDES[side], it.track());
        let inset = (it.to.z - edge.z).min(it.depth - 0.16) + 0.04;
        it.at(crests).from(edge).foot(side, ball(track, 0.07, -0.01 - 0.06 * effort, 12.0));
        it.at(lands).from(edge).plant(side, ball(track, 0.0, inset, 0.0));
        it.at(it.after(lands, -0.17)).stay(other, 0.0);
        it.at(leaves).stay(other, 38.0);

        // A high knee needs room before the chest, so the hips hang back.
        let (low, back) = (edge.y - it.height, it.body(lands).z - 0.2 * effort.powi(2));
        let key = it.at(lands).hips(0.0, low + 0.9 + 0.04 * effort, back);
        let key = key.pelvis(-7.0 * sign, 8.0 + 16.0 * effort, 4.0 * sign * effort);
        let key = key.chest(6.0 * sign, 12.0 + 28.0 * effort, 0.0).head(0.0, 22.0, 0.0);
        let swing = 0.4 + 0.6 * effort;
        key.arm(side, Arm::HANGING.mix(BACK, swing)).arm(other, Arm::HANGING.mix(FORWARD, swing));
    }

    /// Before an edge that is above the knees, neither of those may swing into the face.
    fn heave(&self, it: &mut Passage) {
        let (Self { side, effort, crests, leaves, .. }, rise) = (self, it.height);
        let (rises, pushes) = (it.after(*crests, -0.2 * effort), it.after(*leaves, 0.24 * effort));
        it.below(0.0).hips(0.02, 0.87, -0.45 - 0.1 * effort);
        it.below(rises).foot(*side, ball(0.1, 0.5 * rise + 0.04, -0.36, 40.0));
        it.at(rises).knee(*side, 30.0 * effort);
        it.below(*crests).hips(0.03, 0.91, -0.32 - 0.16 * effort);
        it.at(pushes).hips(0.0, 0.95 - 0.58 * rise, -0.35 * effort);
        it.at(pushes).foot(1 - side, ball(0.11, -0.45 * rise, -0.54, 62.0));
        it.at(1.0).knee(*side, 10.0);
    }

    /// The other foot keeps clear of the face until it is above the edge, at a share.
    fn follow(&self, it: &mut Passage, share: f32) {
        let foot = ball(0.11, 0.07, -0.05 - 0.12 * self.effort.powi(2), 48.0);
        it.at(share).from(self.edge).foot(1 - self.side, foot);
    }

    fn arrive(&self, it: &mut Passage) {
        let Self { side, edge, effort, leaves, .. } = *self;
        let follows = it.after(leaves, 0.17 + 0.36 * effort);
        let end = follows.max(1.0);
        self.follow(it, follows);
        it.carry(end, 0.02 * SIDES[side], edge.y + 0.86).bow(7.0, 10.0, 8.0).arms(Arm::HANGING);
        it.at(it.after(follows, 0.13)).from(edge).foot(1 - side, ball(0.11, 0.07, 0.2, 28.0));
        it.let_go(1 - side, it.after(follows, 0.08), 0.26);
        it.let_go(side, it.after(end, 0.16), 0.3);
    }
}
