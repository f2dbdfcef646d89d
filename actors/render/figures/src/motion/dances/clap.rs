//! Stepping from side to side and clapping on the backbeat, some of them overhead.

use super::groove::Groove;
use crate::mix::{Mix, arch, ramp};
use crate::posture::{Arm, Posture};

const AT_CHEST: Arm = Arm::to(0.035, 0.26, 0.3, 42.0).hand(-12.0, -22.0, 0.08);
const OVERHEAD: Arm = Arm::to(0.035, 0.75, 0.2, 40.0).hand(0.0, -18.0, 0.08);

pub fn posture(groove: &Groove) -> Posture {
    // The hands part slowly, and meet at speed.
    let since = (groove.beat + 1.0) % 2.0 / 2.0;
    let apart = groove.vigour() * arch(since * (0.55 + 0.45 * since));
    // Few are in between, where the hands would hide the face.
    let high = ramp(0.5, 0.53, groove.manner.arm_swing);
    let arm = AT_CHEST.mix(OVERHEAD, high).shifted(0.33 * apart, -0.08 * apart, -0.05 * apart);
    let mut posture = groove.sidestepping(0.095, 0.3);
    posture.chest.y += 3.0 - 6.0 * apart - 4.0 * high;
    posture.head.y -= 8.0 * high;
    Posture { arms: [Arm { twist: arm.twist - 25.0 * apart, ..arm }; 2], ..posture }
}
