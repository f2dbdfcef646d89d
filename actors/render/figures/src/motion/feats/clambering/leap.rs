//! At a run, from one foot to the other: over a thing, onto it, off it, or onto it and off again.

use glam::{FloatExt, Vec3};
use space::FOOTFALL;

use super::aloft::{Aloft, gathered};
use super::passage::{BACK, FORWARD, OUT, Passage, ball};
use crate::mix::{Mix, ramp};
use crate::posture::{LEFT, RIGHT};

/// The height of the hips over the floor as a foot comes down, and as it leaves.
const COMING: f32 = 0.85;
const LEAVING: f32 = 0.87;

pub fn write(it: &mut Passage) {
    let (mut side, mut lands, mut hips) = (LEFT, 0.0, COMING);
    let floor = it.stance.y;
    it.carry(it.share(0.12), 0.0, floor + 0.89);
    it.carry(0.0, 0.0, floor + hips).bow(10.0, 16.0, 12.0).arm(LEFT, FORWARD).arm(RIGHT, BACK);
    let (reaches, reached) = (it.after(0.0, -0.12), (it.clamber.lead_in - 0.03).min(0.36));
    let body = it.body(reaches);
    // A sprinter's foot comes in low and far ahead, or it would have to stop too sharply.
    let sprint = ramp(4.0, 6.6, it.clamber.speeds[0]);
    it.at(reaches)
        .from(body)
        .foot(LEFT, ball(0.07, 0.13 - 0.04 * sprint, 0.4 + 0.04 * sprint, 0.0));
    it.script.take_foot(LEFT, (reached - 0.3).max(0.0), reached);
    it.script.stepping_high = 0.4;
    for flight in it.clamber.flights.into_iter().flatten() {
        let leaves = it.share(flight.begins);
        let left_from = bear(it, side, (lands, leaves), hips, 0.04);
        hips = COMING - (-0.2 * flight.drop()).max(0.04 * flight.drop());
        Aloft { flight, side, hips: (left_from, hips) }.write(it);
        (side, lands) = (1 - side, it.share(flight.ends));
    }
    run_on(it, side, lands, hips);
}

/// A foot bears the body between two shares. Returns the height from which the hips fly on.
fn bear(it: &mut Passage, side: usize, (lands, leaves): (f32, f32), hips: f32, give: f32) -> f32 {
    let body = it.body(lands);
    let spot = body + Vec3::Z * FOOTFALL.0 / it.script.who.build.scale;
    it.at(lands).from(spot).plant(side, ball(0.06, 0.0, 0.0, 4.0));
    it.at(lands.lerp(leaves, 0.2)).stay(side, 0.0);
    it.at(lands.lerp(leaves, 0.76)).stay(side, 42.0);
    let left_from = LEAVING.min(hips + 0.12);
    it.carry(lands.lerp(leaves, 0.45), 0.0, body.y + hips.midpoint(left_from) - give);
    left_from
}

/// The knee gives as far as the drop was deep, and the other leg swings through into the run.
fn run_on(it: &mut Passage, side: usize, lands: f32, hips: f32) {
    let drop = it.clamber.flights.into_iter().flatten().last().map_or(0.0, |it| it.drop().max(0.0));
    let leaves = it.after(lands, FOOTFALL.1 / it.clamber.speeds[2]);
    let (floor, other, give) = (it.to.y, 1 - side, 0.03 + 0.085 * drop);
    let left_from = bear(it, side, (lands, leaves), hips - give, 0.6 * give);
    it.carry(leaves, 0.0, floor + left_from - give);
    it.carry(it.after(leaves, 0.2), 0.0, floor + 0.87);
    it.at(leaves)
        .bow(12.0 + 14.0 * drop, 18.0 + 20.0 * drop, 10.0)
        .arm(side, FORWARD)
        .arm(other, BACK.mix(OUT.shifted(0.0, 0.1, 0.2), drop.min(1.0)));

    let low = 0.22 - 0.05 * drop;
    let swings = [
        (other, it.after(lands, 0.15), ball(0.08, low, 0.14 + gathered(drop), 30.0)),
        (side, it.after(leaves, 0.13), ball(0.08, low, -0.44, 75.0)),
        (side, it.after(leaves, 0.33), ball(0.08, 0.2, 0.08, 40.0)),
    ];
    for (foot, share, leg) in swings {
        let body = it.body(share);
        it.at(share).from(body).foot(foot, leg);
    }
    it.let_go(other, it.after(lands, 0.08), 0.26);
    it.let_go(side, it.after(leaves, 0.2), 0.28);
    let from = it.seconds(lands) + 0.08;
    it.script.hand_back(from, from + 0.35 + 0.12 * drop, it.clamber.speeds[2]);
}
