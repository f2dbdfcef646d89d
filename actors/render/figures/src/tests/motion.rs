//! Bodies stay whole, on the ground and smooth, whatever they do.

use content::Pose;
use glam::Vec3Swizzles;

use super::*;
use crate::motion::dances::{BAR, Groove, Move};
use crate::posture::{ANKLE_HEIGHT, BALL, HEEL};
use crate::skeleton::{ARM_BONES, LEG_BONES};

/// The furthest that any joint lies from where its last two frames would have carried it, in metres.
fn worst_jump(frames: &[Skeleton]) -> f32 {
    let jump = |[older, last, next]: &[Skeleton; 3]| {
        let due = joints(older).zip(joints(last)).map(|(older, last)| 2.0 * last - older);
        due.zip(joints(next)).map(|(due, found)| due.distance(found)).fold(0.0, f32::max)
    };
    frames.array_windows().map(jump).fold(0.0, f32::max)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn bones_keep_their_length_and_feet_stay_above_ground(
        mut it in Rehearsal::any(),
        stances in [any_stance(), any_stance()],
        held in any_held(),
        velocity in [-3.5..3.5_f32, -3.5..3.5_f32],
        airborne: bool,
    ) {
        (it.body.stance, it.body.held) = (stances[0], held);
        it.take(stances[1]);
        let mut frames = it.play(velocity.into(), 20);
        it.body.airborne = airborne;
        frames.extend(it.play(Vec2::ZERO, 20));
        for bones in frames {
            prop_assert!(joints(&bones).all(Vec3::is_finite));
            for (limbs, lengths) in [(bones.arms, ARM_BONES), (bones.legs, LEG_BONES)] {
                for limb in limbs {
                    let found = [limb.root, limb.tip.origin].map(|end| end.distance(limb.joint()));
                    let due = Vec2::from(lengths) * it.look.build.scale;
                    prop_assert!(due.abs_diff_eq(found.into(), 1e-3), "{found:?} is not {due}");
                }
            }
            for ankle in bones.legs.map(|leg| leg.tip.origin) {
                prop_assert!(ankle.y > SPACE.floor_height(ankle.xz()) + 0.02);
            }
        }
    }

    #[test]
    fn a_planted_foot_does_not_slide(
        mut it in Rehearsal::any(),
        // People walk in any direction, but run only forwards.
        (speed, bearing) in prop_oneof![(0.4..2_f32, -3.2..3.2_f32), (2.0..4.5_f32, -0.4..0.4_f32)],
    ) {
        let frames = it.play(speed * model::direction(it.body.yaw + bearing), 75);
        for side in 0..2 {
            // The heel and the ball of the foot, one of which bears the weight.
            let sole = |bones: &Skeleton| {
                [-HEEL, BALL].map(|z| bones.legs[side].tip.at(0.0, -ANKLE_HEIGHT, z))
            };
            let is_down = |point: Vec3| point.y < SPACE.floor_height(point.xz()) + 0.004;
            let slides: Vec<f32> = frames.array_windows().filter_map(|[before, after]| {
                let points = sole(before).into_iter().zip(sole(after));
                let down = points.filter(|(from, to)| is_down(*from) && is_down(*to));
                down.map(|(from, to)| from.xz().distance(to.xz())).reduce(f32::min)
            }).collect();
            prop_assert!(slides.len() > frames.len() / 8, "down for only {} frames", slides.len());
            let mean = slides.iter().sum::<f32>() / slides.len() as f32;
            prop_assert!(mean < 0.001, "it slides by {mean} m a frame");
        }
    }

    #[test]
    fn no_joint_jumps_within_a_pose_or_between_two(
        mut it in Rehearsal::any(),
        stances in [any_stance(), any_stance(), any_stance()],
        second_thoughts in 0..60_u32,
        held in any_held(),
    ) {
        // Getting down onto the ground and up from it are feats.
        prop_assume!(stances.iter().all(|stance| !matches!(stance.pose, Pose::Lie | Pose::SitOnGround)));
        it.body.stance = stances[0];
        let mut frames = it.play(Vec2::ZERO, 90);
        it.take(stances[1]);
        frames.extend(it.play(Vec2::ZERO, second_thoughts));
        it.take(stances[2]);
        frames.extend(it.play(Vec2::ZERO, 60));
        it.body.held = held;
        frames.extend(it.play(Vec2::ZERO, 240));
        let jump = worst_jump(&frames);
        prop_assert!(jump < 0.06, "a joint jumps by {jump} m");
    }

    #[test]
    fn starting_and_stopping_dead_is_softened(
        mut it in Rehearsal::any(),
        speed in 0.1..1.6_f32,
        ticks in 5..40_u32,
    ) {
        let mut frames = it.play(Vec2::ZERO, 3);
        frames.extend(it.play(model::direction(it.body.yaw) * speed, ticks));
        frames.extend(it.play(Vec2::ZERO, 20));
        let jump = worst_jump(&frames);
        prop_assert!(jump < 0.06, "a joint jumps by {jump} m");
    }

    #[test]
    fn a_sitter_rests_on_the_seat(mut it in Rehearsal::any(), seat in 0.3..0.55_f32) {
        (it.body.stance, it.body.seat) = (Pose::Sit.into(), seat);
        let legs = it.pose(1.0).legs;
        let hips = legs[0].root.midpoint(legs[1].root) - it.body.feet;
        prop_assert!(hips.abs_diff_eq(Vec3::Y * (seat + 0.08), 0.02), "the hips are at {hips}");
    }
}

#[test]
fn every_move_comes_round_after_a_bar_and_is_lowest_on_the_beat() {
    for step in Move::ALL {
        let at = |beat| step.posture(&Groove { manner: &Manner::AVERAGE, beat });
        let ends = [at(0.0), at(BAR - 1e-4)];
        let [start, end] = [0..1, 1..2].map(|end| bytemuck::cast_slice::<_, f32>(&ends[end]));
        assert!(start.iter().zip(end).all(|(start, end)| (start - end).abs() < 0.02), "{step:?}");
        assert!(at(1.0).hips.y < at(1.5).hips.y - 0.02, "{step:?}");
    }
}

#[test]
fn the_lists_of_poses_and_moves_can_be_indexed_by_their_entries() {
    assert!(poses::ALL.iter().enumerate().all(|(index, pose)| *pose as usize == index));
    assert!(Move::ALL.iter().enumerate().all(|(index, step)| *step as usize == index));
}
