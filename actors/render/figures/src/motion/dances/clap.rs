//! Swaying, and clapping on every other beat.

use super::groove::Groove;
use crate::mix::arch;
use crate::posture::{Arm, Posture};

const TOGETHER: Arm = Arm::to(0.04, 0.22, 0.27, 30.0).hand(-12.0, -22.0, 0.08);

pub fn posture(groove: &Groove) -> Posture {
    let apart = groove.vigour() * arch(groove.beat % 2.0 / 2.0);
    let height = 0.12 * groove.manner.arm_swing;
    let arm = TOGETHER.shifted(0.17 * apart, height - 0.07 * apart, -0.02 * apart);
    Posture { arms: [arm; 2], ..groove.swaying(0.05, 4.0) }
}
