//! A walker's arms are pendulums, with the forearm trailing. A runner's are bent, and drive.

use super::Gait;
use crate::mix::Mix;
use crate::posture::{Arm, SIDES};

impl Gait<'_> {
    pub(super) fn arm(&self, index: usize) -> Arm {
        let (Self { cue, sprint, zest, .. }, jog) = (self, self.travel.pumping);
        let (manner, feeling, side) = (cue.manner, &cue.feeling, SIDES[index]);
        // 1 with the arm furthest forward.
        let [upper, lower, hand] = [0.0, 0.07, 0.18].map(|late| -side * self.swing(late));
        let own = 1.0 + 0.22 * side * manner.lopsided * (1.0 - 0.7 * jog);

        let reach = (12.0 + 11.0 * manner.arm_swing) * zest * own * (1.0 + 0.4 * feeling.pride);
        let bend = 17.0
            + 14.0 * self.jog
            + 10.0 * manner.age
            + 12.0 * feeling.annoyed
            + 6.0 * manner.nerves;
        let walking = [reach * upper - 7.0, bend + 0.45 * reach * (1.0 + lower)];
        // The elbow closes in front, and opens as the hand passes the hip.
        let drive = (24.0 + 9.0 * manner.arm_swing + 23.0 * sprint) * own * zest.min(1.0).sqrt();
        let crook = 96.0 - 10.0 * sprint - 14.0 * feeling.tired + (13.0 + 8.0 * sprint) * lower;
        let [shoulder, elbow] = walking.mix([drive * upper - 20.0 + 10.0 * sprint, crook], jog);

        let wide = 0.03 * feeling.proud() + 0.02 * feeling.annoyed - 0.015 * feeling.shy();
        let across = 0.018.mix(0.06 - 0.025 * sprint, jog) * upper;
        let out = (0.225 + wide).mix(0.19 + 0.03 * (1.0 - manner.fitness), jog) - across;
        // The fit sprint with their hands open.
        let fist = (0.33 + 0.6 * feeling.annoyed).mix(0.85 - 0.75 * sprint * manner.fitness, jog);
        let flare = 20.0.mix(24.0 - 12.0 * sprint, jog) + 200.0 * wide;
        Arm::swung(shoulder, elbow, out, flare).hand(22.0 - 12.0 * jog + 8.0 * hand, 6.0, fist)
    }
}
