//! From the last rung onto what the ladder leans on.

use glam::{Vec3, vec3};
use model::{Ascent, Leaving};

use super::Climbing;
use super::rungs::{SPLAY, on_a_rung, round_a_rung};
use crate::mix::ramp;
use crate::motion::feats::{Grip, Key, Script};
use crate::posture::{Arm, BALL, LEFT, Leg, RIGHT, SIDES};

const BALANCING: Arm = Arm::to(0.45, 0.02, 0.2, 42.0).hand(55.0, -8.0, 0.15);

/// In the script's frame, with the progress at which the top begins.
struct Top<'c> {
    climbing: &'c Climbing,
    begins: f32,
    /// The last rung, the edge, and where they come to stand.
    rung: Vec3,
    edge: Vec3,
    landing: Vec3,
    /// The foot that moves first.
    lead: usize,
}

impl Top<'_> {
    fn at<'s, 'a>(&self, script: &'s mut Script<'a>, progress: f32) -> Key<'s, 'a> {
        script.at(self.begins + progress)
    }

    /// The point of the top so far to the left of the rails' middle, and beyond the edge.
    fn surface(&self, script: &Script, aside: f32, beyond: f32) -> Vec3 {
        let near = vec3(aside, self.landing.y.max(self.edge.y), self.edge.z + beyond);
        near.with_y(script.floor(near).max(self.edge.y - 0.4))
    }

    /// Where a hand has been since it last moved.
    fn hold(&self, script: &Script, side: usize) -> Vec3 {
        let Climbing { ascent, free, .. } = self.climbing;
        let moved_last = free != &[true; 2] || side != self.climbing.foot_for(ascent.last);
        let rung = ascent.last - u8::from(!moved_last);
        self.climbing.on(script, self.climbing.handhold(rung, script.who.build.scale).0, 0.0)
    }

    fn free_hands(&self) -> impl Iterator<Item = usize> {
        [LEFT, RIGHT].into_iter().filter(|side| self.climbing.free[*side])
    }

    fn stand(&self, script: &mut Script, progress: f32, side: usize) {
        self.at(script, progress).from(self.landing).plant(side, Leg::flat(0.11, 0.0, 10.0));
    }
}

pub fn write(script: &mut Script, climbing: &Climbing) {
    let ascent = &climbing.ascent;
    let (Some(leaving), Some(exit), Some(end)) = (ascent.leaving, ascent.stand.exit, ascent.end())
    else {
        return;
    };
    let top = Top {
        climbing,
        begins: ascent.top(),
        rung: climbing.on(script, ascent.rung(ascent.last), 0.0),
        edge: script.local(exit.edge),
        landing: script.local(climbing.climb.ends[1]),
        lead: climbing.foot_for(ascent.last + 1),
    };
    match leaving {
        Leaving::Round(side) => round(script, &top, side),
        Leaving::Over(rung) => over(script, &top, rung),
    }
    let there = end - Ascent::SETTLING;
    script.at(there + 0.2).from(top.landing).hips(0.0, 0.87, 0.0).bow(8.0, 14.0, 16.0);
    script.hand_back(there, end - 0.05, 0.0);
    script.let_go(LEFT, there, there + 0.55);
    script.let_go(RIGHT, there + 0.4, end - 0.05);
}

/// One foot goes round the rail on a `side`, and the body swings after it on the far hand.
fn round(script: &mut Script, top: &Top, side: f32) {
    let (lead, trail) = (top.lead, 1 - top.lead);
    let first = top.surface(script, 0.5 * side, 0.17);
    let outside = |aside: f32, height: f32| vec3(aside * side, height, top.edge.z - 0.2);
    let swinging = Leg::flat(0.0, -BALL, 8.0).rolled(15.0);
    top.at(script, 0.0).stay(lead, 0.0).knee(lead, SPLAY);
    top.at(script, 0.65)
        .from(outside(0.38, top.edge.y + 0.02))
        .foot(lead, swinging)
        .knee(lead, 30.0);
    top.at(script, 1.25).from(first).plant(lead, Leg::flat(0.0, -0.04, 14.0));
    top.at(script, 1.4).stay(trail, 0.0).knee(trail, SPLAY);
    top.at(script, 2.2).knee(trail, 4.0);
    top.at(script, 1.95).from(outside(0.27, top.edge.y + 0.08)).foot(trail, swinging);
    top.stand(script, 2.55, trail);
    top.at(script, 2.55).stay(lead, 0.0).knee(lead, 8.0);
    top.stand(script, 3.2, lead);

    let poised = vec3(0.17 * side, top.rung.y + 0.84, top.edge.z - 0.24);
    top.at(script, 1.1).from(poised).hips(0.0, 0.0, 0.0).bow(20.0, 32.0, 24.0);
    top.at(script, 1.85).from(first).hips(-0.06 * side, 0.7, -0.2).bow(30.0, 44.0, 24.0);
    top.at(script, 2.6).from(top.landing).hips(0.0, 0.76, -0.14).bow(20.0, 30.0, 22.0);

    for hand in top.free_hands() {
        let (hold, is_far) = (top.hold(script, hand), hand == trail);
        let (aside, held, free) = if is_far { (-0.13, 2.3, 3.3) } else { (0.115, 1.0, 2.0) };
        top.at(script, 0.0).from(hold).hand(hand, round_a_rung(0.115));
        for progress in [0.8, held] {
            top.at(script, progress).from(hold).hand(hand, round_a_rung(aside));
        }
        top.at(script, free).arm(hand, BALANCING);
    }
}

/// Onto one more `rung` and straight on, with the hands on the top for as long as they reach it.
fn over(script: &mut Script, top: &Top, rung: u8) {
    let (lead, trail, climbing) = (top.lead, 1 - top.lead, top.climbing);
    let step = climbing.on(script, climbing.ascent.rung(rung), 0.0);
    let passing = climbing.on(script, climbing.ascent.rung(rung) - 0.25, 0.18);
    let first = top.surface(script, 0.0, 0.18);
    // A high edge is in the way of the head at first, and then takes a knee that is well out.
    let steep = ramp(0.1, 0.8, first.y - step.y);
    let swinging = Leg::flat(0.11, -BALL, 8.0).rolled(20.0);
    let wide = swinging.shifted(0.05 + 0.36 * steep, 0.0, 0.0);
    top.at(script, 0.0).stay(lead, 0.0).knee(lead, SPLAY);
    top.at(script, 0.7).from(passing).foot(lead, swinging).knee(lead, 28.0);
    top.at(script, 1.35).from(step).brace(lead, on_a_rung(0.095));
    top.at(script, 1.6).stay(trail, 0.0).knee(trail, SPLAY);
    let high = step.y.max(first.y);
    top.at(script, 2.2).from(step - Vec3::Z * 0.12).foot(trail, wide);
    let brink = top.edge.with_y(high + 0.05) - Vec3::Z * 0.1;
    top.at(script, 2.8).from(brink).foot(trail, wide).knee(trail, SPLAY + 15.0 * steep);
    top.at(script, 3.25).from(first).plant(trail, Leg::flat(0.11 + 0.3 * steep, 0.0, 10.0));
    top.at(script, 3.25 - 0.8 * steep).stay(lead, 0.0).knee(lead, 8.0);
    top.at(script, 3.8).from(brink).foot(lead, swinging);
    top.stand(script, 4.25, lead);
    top.at(script, 4.15).stay(trail, 0.0).knee(trail, 8.0);
    top.stand(script, 4.6, trail);

    let astride = step.midpoint(first).with_y(step.y.min(first.y));
    let (back, upright) = (0.1 * steep, 1.0 - 0.55 * steep);
    top.at(script, 1.35).from(top.rung).hips(0.0, 0.9, -0.04 - back).bow(
        34.0 * upright,
        56.0 * upright,
        20.0,
    );
    top.at(script, 2.15).from(step).hips(0.0, 0.74 + 0.14 * steep, -0.12).bow(36.0, 56.0, 28.0);
    let (pelvis, chest) = (30.0 + 28.0 * steep, 46.0 + 34.0 * steep);
    let pressed = step.midpoint(astride) + vec3(0.0, 0.8 + 0.42 * steep, -0.1);
    top.at(script, 2.75).from(pressed).hips(0.0, 0.0, 0.0).bow(pelvis, chest, 28.0);
    let poised = astride + vec3(0.0, 0.8 + 0.52 * steep, -0.06 - back);
    top.at(script, 3.25).from(poised).hips(0.0, 0.0, 0.0).bow(pelvis, chest, 26.0);
    top.at(script, 4.05).from(first).hips(0.0, 0.78 - 0.16 * steep, 0.0).bow(24.0, 36.0, 22.0);

    let held = 1.9 + 1.4 * steep;
    for hand in top.free_hands() {
        let (hold, early) = (top.hold(script, hand), 0.35 * f32::from(hand == lead));
        top.at(script, 0.5 - early).from(hold).hand(hand, round_a_rung(0.115));
        if first.y > top.rung.y + 0.35 {
            let palm = top.surface(script, SIDES[hand] * 0.2, 0.01);
            for progress in [1.4 - early, held] {
                top.at(script, progress).from(palm).hand(hand, Grip::on(0.0, 0.0, 0.0));
            }
        }
        top.at(script, held + 1.0).arm(hand, BALANCING);
    }
}
