//! Both arms high, the back arched, and a yawn.

use glam::{Vec3, vec3};

use super::{Habit, Hands, Place};
use crate::expression::Expression;
use crate::mix::{Mix, ramp, wave};
use crate::posture::{Arm, Posture};

const COCKED: Arm = Arm::to(0.24, 0.52, 0.1, 45.0).hand(30.0, 20.0, 0.95);
const HIGH: Arm = Arm::to(0.2, 0.87, -0.02, 65.0).hand(40.0, -20.0, 0.9);
const WIDE: Arm = Arm::to(0.58, 0.42, 0.05, 25.0).hand(30.0, -10.0, 0.4);
const YAWNING: Expression = Expression { smile: 0.0, gape: 0.9, ..Expression::BLISSFUL };

pub const HABIT: Habit = Habit {
    seconds: 4.4,
    hands: Hands::Both,
    place: Place::Anywhere,
    appeal: |it| {
        (0.15 + 3.0 * it.feeling.tired + 0.3 * it.manner.fitness)
            * (1.0 - 0.8 * it.feeling.listening)
    },
    posture,
};

fn posture(mut posture: Posture, seconds: f32) -> Posture {
    let (full, opening) = (ramp(0.5, 1.7, seconds), ramp(2.5, 3.8, seconds));
    let strain = full - opening;
    posture.chest += vec3(0.0, -11.0, 6.0 * wave(seconds / 3.4)) * strain;
    posture.head = posture.chest - Vec3::Y * 13.0 * strain;
    posture.hips.z += 0.025 * strain * posture.free_legs;
    posture.face = posture.face.mix(YAWNING, strain);
    posture.arms = [COCKED.mix(HIGH, full).mix(WIDE, opening); 2];
    posture
}
