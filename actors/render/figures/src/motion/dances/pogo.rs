//! Hopping straight up, to land on the beat.

use super::groove::Groove;
use crate::mix::wave;
use crate::posture::{Arm, Posture};

const CHEERING: Arm = Arm::to(0.3, 0.62, 0.12, 28.0).hand(25.0, 0.0, 1.0);

pub fn posture(groove: &Groove) -> Posture {
    let up = -wave(groove.beat - 0.08);
    let off_ground = 0.07 * groove.vigour() * up.max(0.0).powi(2);
    let mut posture = groove.bouncing(0.0);
    posture.hips.y += 0.01 + 0.065 * up + 0.7 * off_ground;
    posture.chest.y -= 3.0 * up;
    posture.hair.y = 0.04 * groove.wave(1.0, 0.8);
    posture.legs =
        posture.legs.map(|leg| leg.rolled(14.0 * (1.0 + up)).shifted(0.0, off_ground, 0.0));
    posture.arms =
        [CHEERING.shifted(0.0, 0.05 * up, 0.0), Arm::GROOVING.shifted(0.04, 0.05 * up, -0.03)];
    posture
}
