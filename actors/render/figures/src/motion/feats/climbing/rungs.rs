//! From the ground to the last rung: a foot and the opposite hand at a time, each past the other.

use glam::{Vec3, vec3};
use model::{Ascent, Leaving};

use super::Climbing;
use crate::motion::feats::{Grip, Script};
use crate::posture::{BALL, LEFT, Leg, RIGHT, SIDES};

/// The metres up the ladder from the upper foot to the upper hand.
const REACH: f32 = 1.32;
/// Metres of the hips above the lower foot, and out from the rails at their own height.
const HIPS: (f32, f32) = (0.905, 0.43);
/// Metres from the middle to a foot, and to a hand.
const APART: (f32, f32) = (0.095, 0.115);
/// In degrees, of the knees.
pub const SPLAY: f32 = 24.0;
/// A progress beyond any ladder: one that leads nowhere is only left by the way that they came.
const NEVER: f32 = 1000.0;
/// Half the thickness of a rung.
const RUNG: f32 = 0.016;

/// With the ball on a rung that lies at the key's origin, so far to its own side.
pub fn on_a_rung(aside: f32) -> Leg {
    Leg::flat(aside, 0.02 - BALL, 5.0).shifted(0.0, RUNG, 0.0)
}

/// From above, round a rung that lies at the key's origin.
pub fn round_a_rung(aside: f32) -> Grip {
    /// Metres from the wrist to where the fingers close.
    const HAND: f32 = 0.075;
    let (fingers, palm) = (vec3(0.0, 0.5, 0.866), vec3(0.0, -0.866, 0.5));
    Grip {
        at: Vec3::X * aside - HAND * fingers - RUNG * palm,
        fingers,
        palm,
        flare: 28.0,
        curl: 0.7,
    }
}

impl Climbing {
    /// The foot that goes onto a rung. The one on the side by which the top is left goes off first.
    pub(super) fn foot_for(&self, rung: u8) -> usize {
        let leads = match self.ascent.leaving {
            Some(Leaving::Round(side)) if side < 0.0 => RIGHT,
            _ => LEFT,
        };
        (leads + usize::from(rung + self.ascent.last + 1)) % 2
    }

    /// Metres up the ladder to the rung that a hand takes while a foot takes another, and the
    /// metres by which that is lower than it would like.
    pub(super) fn handhold(&self, rung: u8, scale: f32) -> (f32, f32) {
        let spacing = self.ascent.ladder.spacing;
        let wished = (f32::from(rung) + (REACH * scale / spacing).round()) * spacing;
        let all = (1..=self.ascent.ladder.rungs()).map(|number| self.ascent.rung(number));
        let nearest =
            all.min_by(|one, other| (one - wished).abs().total_cmp(&(other - wished).abs()));
        nearest.map_or((wished, 0.0), |along| (along, (wished - along).max(0.0)))
    }
}

pub fn write(script: &mut Script, climbing: &Climbing) {
    let ground = script.local(climbing.climb.ends[0]);
    script.take_over(Ascent::GRASPING, 0.0);
    script.hand_back(NEVER, NEVER + 1.0, 0.0);
    for (side, begins) in [(LEFT, 0.05), (RIGHT, 0.4)] {
        script.take_foot(side, begins, begins + 0.55);
        script.let_go(side, NEVER, NEVER + 1.0);
        script.at(begins + 0.55).from(ground).plant(side, Leg::flat(0.11, 0.0, 10.0));
    }
    // The knees are turned out, or they would meet the rung above.
    for side in [LEFT, RIGHT] {
        script.at(Ascent::GRASPING).knee(side, 8.0);
        script.at(Ascent::at_rung(1)).knee(side, SPLAY);
    }
    script.at(0.0).from(ground).hips(0.0, 0.91, 0.0).bow(0.0, 2.0, 0.0);
    script.at(Ascent::GRASPING).from(ground).hips(0.0, 0.89, 0.03).bow(8.0, 16.0, -6.0);
    let first = climbing.on(script, climbing.handhold(0, script.who.build.scale).0, 0.0);
    for side in [LEFT, RIGHT].into_iter().filter(|side| climbing.free[*side]) {
        script.at(Ascent::GRASPING).from(first).hand(side, round_a_rung(APART.1));
    }
    let mut holds = [first; 2];
    for rung in 1..=climbing.ascent.last {
        step(script, climbing, rung);
        reach(script, climbing, rung, &mut holds);
        carry(script, climbing, rung, ground);
    }
}

/// The toes come out from under the rung that they pass.
fn step(script: &mut Script, climbing: &Climbing, rung: u8) {
    let (ascent, side, done) = (&climbing.ascent, climbing.foot_for(rung), Ascent::at_rung(rung));
    let passed = if rung > 1 { ascent.rung(rung - 1) } else { 0.6 * ascent.rung(1) };
    let [passing, there] = [(passed, 0.19), (ascent.rung(rung), 0.0)]
        .map(|(along, out)| climbing.on(script, along, out));
    // The last foot stands in the middle, since the other one has far to go.
    let is_last = rung == ascent.last && matches!(ascent.leaving, Some(Leaving::Round(_)));
    script.at(done - 1.0).stay(side, 0.0);
    script.at(done - 0.52).from(passing).foot(side, on_a_rung(APART.0).rolled(20.0));
    script.at(done).from(there).brace(side, on_a_rung(if is_last { -0.03 } else { APART.0 }));
}

/// A hand that is alone snatches at each rung, while the feet are all but still.
fn reach(script: &mut Script, climbing: &Climbing, rung: u8, holds: &mut [Vec3; 2]) {
    let done = Ascent::at_rung(rung);
    let (side, span) = match climbing.free {
        [true, true] => (1 - climbing.foot_for(rung), [done - 1.0, done - 0.05]),
        [is_left, _] => (if is_left { LEFT } else { RIGHT }, [done - 0.65, done]),
    };
    let next = climbing.on(script, climbing.handhold(rung, script.who.build.scale).0, 0.0);
    if climbing.free[side] {
        for (when, hold) in span.into_iter().zip([holds[side], next]) {
            script.at(when).from(hold).hand(side, round_a_rung(APART.1));
        }
    }
    holds[side] = next;
}

/// The trunk lies along the ladder, sways to the upper foot, and bends once the rungs run out.
fn carry(script: &mut Script, climbing: &Climbing, rung: u8, ground: Vec3) {
    let (ascent, sway) = (&climbing.ascent, SIDES[climbing.foot_for(rung)]);
    let back = (HIPS.1 - HIPS.0 / ascent.stand.angle.tan()).max(-0.12);
    let lower = climbing.on(script, ascent.rung(rung - 1), 0.0);
    let lower = if rung > 1 { lower - Vec3::Z * back } else { ground + Vec3::Z * 0.09 };
    let (_, short) = climbing.handhold(rung, script.who.build.scale);
    let (lean, bent) =
        (90.0 - ascent.stand.angle.to_degrees(), (60.0 * (short - 0.2)).clamp(0.0, 32.0));
    let looks = if rung == ascent.last { 8.0 } else { -10.0 };
    script
        .at(Ascent::at_rung(rung))
        .from(lower)
        .hips(0.022 * sway, HIPS.0, -0.002 * bent)
        .pelvis(-4.0 * sway, 0.7 * lean + 0.5 * bent, 3.5 * sway)
        .chest(5.0 * sway, 0.9 * lean + bent, -2.0 * sway)
        .head(0.0, looks + 0.3 * bent, 0.0);
}
