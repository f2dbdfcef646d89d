//! What those on a stage do, in time with their floor.

use glam::vec3;

use crate::expression::Expression;
use crate::mix::{Mix, ramp};
use crate::motion::cue::{Cue, Whim};
use crate::motion::dances::{BAR, Groove, Move};
use crate::posture::{Arm, LEFT, Leg, Posture, RIGHT};

const AT_THE_MOUTH: Arm = Arm::to(0.05, 0.38, 0.2, 25.0).hand(0.0, 10.0, 0.95);
const OVER_A_DRUM: Arm = Arm::to(0.2, 0.1, 0.36, 40.0).hand(70.0, 0.0, 0.3);
const AT_A_FADER: Arm = Arm::to(0.2, 0.08, 0.42, 45.0).hand(75.0, 5.0, 0.6);
const RAISED: Arm = Arm::to(0.3, 0.78, 0.16, 34.0).hand(30.0, 10.0, 0.3);
const DECLAIMING: Arm = Arm::to(0.42, 0.3, 0.3, 30.0).hand(-50.0, -10.0, 0.15);

fn groove<'a>(cue: &Cue<'a>) -> Groove<'a> {
    let count = cue.beat.map_or(2.0 * cue.seconds, |it| it.count);
    Groove { manner: cue.manner, beat: (count / f64::from(BAR)).fract() as f32 * BAR }
}

/// 1 for a share of the time, in spells of so many seconds.
fn now_and_then(cue: &Cue, seconds: f32, share: f32) -> f32 {
    cue.vary(Whim::Hands, seconds, 0.9, |roll| f32::from(roll < share))
}

pub fn guitar(cue: &Cue) -> Posture {
    Posture { face: Expression::BLISSFUL, ..Move::AirGuitar.posture(&groove(cue)) }
}

pub fn singing(cue: &Cue) -> Posture {
    let mut posture = groove(cue).swaying(0.06, 4.0, 0.7);
    posture.arms = [DECLAIMING.mix(RAISED, now_and_then(cue, 4.0, 0.4)), AT_THE_MOUTH];
    posture.head.y -= 10.0;
    Posture { face: Expression::LAUGHING, ..posture }
}

pub fn drumming(cue: &Cue) -> Posture {
    let groove = groove(cue);
    let mut posture = groove.bouncing(0.05);
    posture.arms = [0.0, 0.5]
        .map(|late| OVER_A_DRUM.shifted(0.0, 0.06 - 0.09 * groove.accent(1.0, late), 0.0));
    posture.chest.y += 12.0;
    Posture { face: Expression::HAPPY, ..posture }
}

pub fn mixing(cue: &Cue) -> Posture {
    let (groove, up) = (groove(cue), now_and_then(cue, 5.0, 0.3));
    let mut posture = groove.bouncing(0.06);
    posture.arms[LEFT] =
        AT_A_FADER.mix(RAISED.shifted(0.0, 0.04 * groove.accent(1.0, 0.0), 0.0), up);
    posture.arms[RIGHT] = AT_A_FADER.shifted(0.08 * cue.drift(Whim::Gesture, 2.0, 0.8), 0.0, 0.0);
    posture.chest.y += 14.0 * (1.0 - up);
    posture.head.y += 16.0 * (1.0 - up);
    Posture { face: Expression::PLEASED, ..posture }
}

pub fn reciting(cue: &Cue) -> Posture {
    let mut posture = super::stand::posture(cue);
    let sweep = DECLAIMING.shifted(
        0.08 * cue.wave(Whim::Gesture, 2.6),
        0.06 * cue.wave(Whim::Speech, 1.3),
        0.0,
    );
    posture.arms = [sweep.mix(RAISED, now_and_then(cue, 3.0, 0.2)), AT_THE_MOUTH];
    Posture { face: Expression::PROUD, free_hands: 0.0, ..posture }
}

/// Kicks on their feet, and then kicks from a squat.
pub fn breaking(cue: &Cue) -> Posture {
    let groove = groove(cue);
    let mut high = groove.treading(0.14, 0.26, 1.3);
    high.arms =
        [1.0, -1.0].map(|side| Arm::swung(45.0 * side * groove.wave(2.0, 0.0), 70.0, 0.4, 45.0));
    let kick = |late: f32| ramp(0.1, 0.9, groove.wave(2.0, late));
    let mut low =
        Posture { hips: vec3(0.0, 0.42, -0.12), arms: [DECLAIMING; 2], ..groove.bouncing(0.03) };
    low.legs = [0.0, 1.0].map(|late| {
        Leg::flat(0.17, 0.02 + 0.45 * kick(late), 22.0).shifted(0.0, 0.12 * kick(late), 0.0)
    });
    low.chest.y += 14.0;
    Posture { face: Expression::PROUD, ..high.mix(low, now_and_then(cue, 4.0, 0.45)) }
}
