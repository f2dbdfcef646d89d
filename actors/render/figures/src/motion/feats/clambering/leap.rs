//! At a run, from one foot to the other: over a thing, onto it, off it, or onto it and off again.

use glam::{FloatExt, Vec3};
use space::{FOOTFALL, Flight, Way};

use super::passage::{BACK, DRIVING, FORWARD, OUT, Passage, WIDE, ball};
use crate::mix::Mix;
use crate::posture::{LEFT, RIGHT, SIDES};

/// The height of the hips over the floor as a foot comes down, and as it leaves.
const COMING: f32 = 0.85;
const LEAVING: f32 = 0.87;

pub fn write(it: &mut Passage) {
    let (mut side, mut lands, mut hips) = (LEFT, 0.0, COMING);
    let floor = it.stance.y;
    it.lead_in();
    it.carry(0.0, 0.0, floor + hips).bow(10.0, 16.0, 12.0).arm(LEFT, FORWARD).arm(RIGHT, BACK);
    let (reaches, reached) = (it.after(0.0, -0.12), (it.clamber.lead_in - 0.03).min(0.36));
    let body = it.body(reaches);
    it.at(reaches).from(body).foot(LEFT, ball(0.07, 0.17, 0.46, 0.0));
    it.script.take_foot(LEFT, (reached - 0.3).max(0.0), reached);
    it.script.stepping_high = 0.4;
    for flight in it.clamber.flights.into_iter().flatten() {
        let leaves = it.share(flight.begins);
        let left_from = bear(it, side, (lands, leaves), hips, 0.04);
        hips = fly(it, &flight, side, left_from);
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

/// A flight off the foot on one `side`. Returns the height of the hips as the other comes down.
fn fly(it: &mut Passage, flight: &Flight, side: usize, left_from: f32) -> f32 {
    let (leaves, lands) = (it.share(flight.begins), it.share(flight.ends));
    let (drop, sign, other) = (flight.drop(), SIDES[side], 1 - side);
    let lands_at = COMING - (0.2 * -drop).max(0.04 * drop);
    let aloft = |share: f32| leaves.lerp(lands, share);
    let hips =
        |it: &Passage, share| it.body(aloft(share)) + Vec3::Y * left_from.lerp(lands_at, share);
    for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
        let at = hips(it, share);
        it.at(aloft(share)).hips(at.x, at.y, at.z);
    }

    let is_hurdle = it.clamber.way == Way::Hurdle;
    let goes_down = !is_hurdle && drop > 0.0;
    let (leading, trailing) = if goes_down {
        &DOWN
    } else if is_hurdle {
        &OVER
    } else {
        &UP
    };
    // The foot that has pushed off needs a moment to catch up, however short the flight.
    let soonest = (0.14 / (flight.ends - flight.begins)).min(0.45);
    for (foot, keys) in [(other, leading), (side, trailing)] {
        for &Tuck { share, below, ahead, pitch, over_top } in *keys {
            let delay = if foot == side { (soonest - keys[0].share).max(0.0) } else { 0.0 };
            let share = share + delay * (1.0 - share) / (1.0 - keys[0].share);
            let at = hips(it, share);
            let y = if over_top { (at.y - below).max(0.1) } else { at.y - below };
            let x = if is_hurdle && foot == side { 0.1 + 0.3 * it.height } else { 0.09 };
            let early = if foot == side && share > 0.5 { share * gathered(drop) } else { 0.0 };
            it.at(aloft(share)).foot(foot, ball(x, y, at.z + ahead + early, pitch - 70.0 * early));
        }
    }
    let splay = if is_hurdle { (110.0 * it.height).min(55.0) } else { 8.0 };
    it.at(aloft(0.0)).knee(side, 8.0).pelvis(10.0 * sign, 8.0, 0.0).chest(-12.0 * sign, 14.0, 0.0);
    it.at(aloft(0.1)).arm(side, DRIVING).arm(other, BACK);
    let lean = if goes_down { 12.0 } else { 20.0 + 36.0 * it.height.min(0.55) };
    let key =
        it.at(aloft(0.55)).knee(side, splay).pelvis(8.0 * sign, 0.6 * lean, 0.15 * splay * sign);
    key.chest(-8.0 * sign, lean, 0.0).head(0.0, if goes_down { 26.0 } else { 10.0 }, 0.0);
    if drop > 0.4 {
        it.at(aloft(0.65)).arms(WIDE.shifted(-0.02, 0.16 * drop.min(1.5), -0.08));
    } else {
        it.at(aloft(0.65))
            .arm(side, FORWARD.shifted(0.04, 0.26, 0.1))
            .arm(other, BACK.shifted(0.15, 0.1, 0.05));
    }
    it.at(lands).knee(side, 10.0).bow(12.0 + 10.0 * drop.abs(), 18.0 + 12.0 * drop.abs(), 14.0);
    it.script.impact(flight.ends);
    lands_at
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

/// The metres by which the trailing foot comes forward in a long fall, to be ready for the ground.
fn gathered(drop: f32) -> f32 {
    0.24 * drop.clamp(0.0, 1.2)
}

/// Where the ball of a foot is at a share of a flight, counted from the hips.
struct Tuck {
    share: f32,
    below: f32,
    ahead: f32,
    pitch: f32,
    /// It is drawn up further, if that is what it takes to clear the top.
    over_top: bool,
}

const fn tuck(share: f32, below: f32, ahead: f32, pitch: f32, over_top: bool) -> Tuck {
    Tuck { share, below, ahead, pitch, over_top }
}

/// The leading foot, and the one that has pushed off.
type Legs = (&'static [Tuck], &'static [Tuck]);

const OVER: Legs = (
    &[
        tuck(0.0, 0.58, 0.28, 25.0, false),
        tuck(0.22, 0.48, 0.48, 5.0, true),
        tuck(0.44, 0.42, 0.82, -15.0, true),
        tuck(0.7, 0.58, 0.68, -5.0, false),
    ],
    &[
        tuck(0.33, 0.62, -0.47, 80.0, false),
        tuck(0.62, 0.5, -0.42, 80.0, true),
        tuck(0.85, 0.44, -0.3, 75.0, true),
        tuck(1.0, 0.38, -0.2, 65.0, false),
    ],
);
const UP: Legs = (
    &[tuck(0.0, 0.55, 0.22, 30.0, false), tuck(0.45, 0.58, 0.38, 10.0, true)],
    &[tuck(0.36, 0.64, -0.44, 80.0, false), tuck(1.0, 0.55, -0.42, 80.0, true)],
);
const DOWN: Legs = (
    &[tuck(0.0, 0.56, 0.24, 30.0, true), tuck(0.4, 0.58, 0.5, 5.0, false)],
    &[
        tuck(0.3, 0.58, -0.5, 80.0, true),
        tuck(0.66, 0.55, -0.39, 70.0, false),
        tuck(1.0, 0.58, -0.22, 60.0, false),
    ],
);
