//! The hips and the shoulders turn against each other, and the head stays level between them.

use glam::{Vec3, vec3};

use super::Gait;
use crate::mix::Mix;
use crate::posture::Posture;

impl Gait<'_> {
    pub(super) fn trunk(&self) -> Posture {
        let Self { cue, travel, vigour, jog, sprint, zest, .. } = *self;
        let (manner, feeling, course) = (cue.manner, &cue.feeling, travel.course);
        let (swing, weight) = (self.swing(0.0), self.weight(0.0));
        // 1 over the standing leg, and -1 between two steps.
        let over_leg = |late: f32| 2.0 * self.weight(late).powi(2) - 1.0;
        let (mid_stance, jolt) = (over_leg(0.0), over_leg(0.05));

        // A walker vaults over the standing leg; a runner's gives like a spring.
        let bounce =
            (0.009 + 0.012 * manner.bounce) * zest * (1.0 + 0.25 * manner.lopsided * weight);
        let walking = 0.909 - 0.02 * manner.age + vigour * (0.022 + bounce * (mid_stance - 0.3));
        let running = 0.888 + 0.012 * sprint
            - (0.022 + 0.014 * manner.bounce) * (1.0 - 0.3 * sprint) * mid_stance;
        let height = walking.mix(running, jog) - 0.02 * travel.on_stairs
            + (0.08 * travel.rising).clamp(-0.04, 0.0);

        let sway = weight * (1.0 - 0.55 * jog);
        let waddle = 0.5 + 1.6 * manner.age + 1.5 * feeling.tired + 1.2 * feeling.proud();
        let climbing = (22.0 * travel.rising).clamp(-3.0, 11.0);
        let lean = 1.5 * vigour + (10.0 + 10.0 * sprint) * jog * course.y + climbing;
        let twist = 3.5 + 3.0 * manner.arm_swing + 3.5 * feeling.proud() - 2.0 * feeling.shy();
        let twist = (twist + (7.0 + 4.0 * sprint) * jog) * self.swing(0.02);
        let sidle = Vec3::X * 28.0 * course.x * course.y;
        let hips_turn = 5.5 + 4.0 * manner.hip_sway;
        let hips_tilt = (1.5 + 4.0 * manner.hip_sway) * sway;
        Posture {
            hips: vec3((0.012 + 0.011 * (manner.hip_sway + manner.age)) * sway, height, 0.0),
            pelvis: vec3(-hips_turn * swing, 2.0 + 0.8 * lean, hips_tilt) + sidle,
            chest: vec3(twist, lean + (0.6 * vigour + 1.2 * jog) * jolt, -waddle * sway),
            head: vec3(
                0.12 * twist,
                0.25 * lean + 12.0 * travel.on_stairs + jog * jolt,
                -0.4 * sway,
            ),
            shrug: 0.006 * jog * (1.0 - jolt),
            hair: vec3(-(0.015 + 0.04 * jog) * weight, 0.012 * jog * jolt, -0.03 * (jog + sprint)),
            ..Posture::UPRIGHT
        }
    }
}
