//! The audit finds faults that are planted for it, and none in a body that is pushed about.

use content::Pose;
use model::{Berth, Entry, PersonId};

use super::*;
use crate::audit::{Fault, Findings};
use crate::posture::LEFT;

fn cm(fault: Option<Fault>) -> f32 {
    fault.map_or(0.0, |fault| fault.cm)
}

/// Of a second of standing about at 60 frames, each spoilt by a function of its number.
fn findings(spoil: impl Fn(u64, &mut Figure)) -> Findings {
    let (mut it, mut findings) =
        (Rehearsal::new(Persona::Rolled(1), 0.0, Tick(100)), Findings::default());
    for frame in 0..60 {
        let mut figure = it.figure(1.0);
        spoil(frame, &mut figure);
        findings.measure(PersonId(0), &figure, &SPACE, 60.0);
        findings.frames += 1;
    }
    findings.close();
    findings
}

#[test]
fn a_sound_figure_has_no_faults() {
    let Findings { worst, bent_backwards, .. } = findings(|_, _| {});
    let faults = [worst.jump, worst.impact, worst.slide, worst.inside, worst.stretch];
    assert!(faults.into_iter().all(|fault| cm(fault) < 0.2) && bent_backwards == 0, "{worst:?}");
}

#[test]
fn a_jump_is_found_and_counts_apart_next_to_a_landing() {
    // The head is off its course in frames 30 and 31.
    for (landing, is_impact) in [(27, false), (29, true), (32, true), (34, false)] {
        let Findings { worst, .. } = findings(|frame, figure| {
            figure.bones.head.origin.y += if frame >= 30 { 0.1 } else { 0.0 };
            figure.body.airborne = frame < landing;
        });
        let [found, other] =
            if is_impact { [worst.impact, worst.jump] } else { [worst.jump, worst.impact] };
        assert!((cm(found) - 10.0).abs() < 0.01 && cm(other) < 0.01, "{landing}: {worst:?}");
        assert_eq!(found.unwrap().joint, "head");
    }
}

#[test]
fn a_slow_slide_adds_up_and_hovering_counts() {
    let creeping = findings(|frame, it| it.bones.legs[LEFT].tip.origin.x += 0.001 * frame as f32);
    assert!((cm(creeping.worst.slide) - 5.9).abs() < 0.2, "{:?}", creeping.worst);
    let hovering = findings(|_, it| it.bones.legs[LEFT].tip.origin.y += 0.04);
    assert!((cm(hovering.worst.slide) - 4.0).abs() < 0.2, "{:?}", hovering.worst);
}

#[test]
fn a_hand_in_a_thing_and_a_long_bone_are_found() {
    let is_large = |it: &&space::Solid| it.role == space::Role::Thing && it.plot.size.y > 1.0;
    let thing = SPACE.solids.all().iter().find(is_large).unwrap();
    let within = Vec3::new(thing.plot.at.x, thing.top - 0.2, thing.plot.at.y);
    let Findings { worst, .. } = findings(|_, it| it.bones.arms[LEFT].tip.origin = within);
    assert!(cm(worst.inside) > 19.9 && cm(worst.stretch) > 100.0, "{worst:?}");
}

#[test]
fn knees_and_elbows_that_bend_backwards_are_counted() {
    let found = findings(|_, figure| {
        for limb in figure.bones.arms.iter_mut().chain(&mut figure.bones.legs) {
            limb.upper.origin = limb.root + limb.tip.origin - limb.joint();
        }
    });
    assert_eq!(found.bent_backwards, 4 * 60);
}

impl Rehearsal {
    fn measure_tick(&mut self, frames: u8, findings: &mut Findings) {
        for frame in 1..=frames {
            let figure = self.figure(f32::from(frame) / f32::from(frames));
            findings.measure(PersonId(0), &figure, &SPACE, 30.0 * f32::from(frames));
            findings.frames += 1;
        }
    }
}

fn assert_sound(mut findings: Findings) -> Result<(), TestCaseError> {
    findings.close();
    let Findings { worst, bent_backwards, .. } = findings;
    prop_assert!(cm(worst.jump) < 6.0, "{:?}", worst.jump);
    prop_assert!(cm(worst.slide) < 2.0, "{:?}", worst.slide);
    prop_assert!(bent_backwards == 0, "{:?}", worst.backwards);
    Ok(())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn feet_stay_planted_through_starts_turns_and_shoves(
        mut it in Rehearsal::any(),
        moves in prop::collection::vec((0.0..1.5_f32, -3.2..3.2_f32, -0.1..0.1_f32, 3..30_u32), 5),
        frames in 1..=2_u8,
    ) {
        let mut findings = Findings::default();
        for (speed, bearing, turned, ticks) in moves {
            it.body.turned = turned;
            for _ in 0..ticks {
                it.advance(speed * model::direction(it.body.yaw + bearing));
                it.measure_tick(frames, &mut findings);
            }
        }
        assert_sound(findings)?;
    }

    #[test]
    fn no_joint_jumps_at_any_pace_drunk_or_sober(
        mut it in Rehearsal::any(),
        speeds in [0.0..6.6_f32, 0.0..6.6_f32],
        drunk in 0.0..1.0_f32,
        frames in select(vec![1, 2, 5_u8]),
    ) {
        (it.body.feet, it.body.yaw) = (SPACE.on_floor(TRACK), std::f32::consts::FRAC_PI_2);
        it.demeanour.drunk = drunk;
        let (mut findings, mut speed) = (Findings::default(), 0.0);
        for wished in [speeds[0], speeds[1], 0.0].into_iter().flat_map(|it| [it; 45]) {
            speed += (wished - speed).clamp(-0.17, 0.17);
            it.advance(Vec2::X * speed);
            it.measure_tick(frames, &mut findings);
        }
        assert_sound(findings)?;
    }

    #[test]
    fn sitting_down_and_getting_up_is_smooth(
        mut it in Rehearsal::any(),
        entry in select(vec![Entry::Backwards, Entry::OverBench]),
        held in any_held(),
    ) {
        const TICKS: u32 = 60;
        let facing = model::direction(it.body.yaw);
        let outwards = if entry == Entry::Backwards { facing } else { -facing };
        let inwards = -outwards * entry.threshold() / (TICKS as f32 * TICK_SECONDS);
        let at = it.body.at() - outwards * entry.threshold();
        (it.body.berth, it.body.seat, it.body.held) = (Some(Berth { at, outwards, entry }), 0.45, held);
        let mut findings = Findings::default();
        let mut hips_after = |pose: Pose, velocity: Vec2| {
            if pose != it.body.stance.pose {
                it.take(pose.into());
            }
            for _ in 0..TICKS {
                it.advance(velocity);
                it.measure_tick(2, &mut findings);
            }
            it.pose(1.0).legs[LEFT].root.y - it.body.feet.y
        };
        hips_after(Pose::Sit, inwards);
        let (seated, risen) = (hips_after(Pose::Sit, Vec2::ZERO), hips_after(Pose::Stand, -inwards));
        prop_assert!((seated - 0.53).abs() < 0.03 && risen > 0.7, "{seated} m and then {risen} m");
        assert_sound(findings)?;
    }

    #[test]
    fn a_running_jump_lands_softly(
        mut it in Rehearsal::any(),
        speed in 0.0..4.5_f32,
        run_up in 30..50_u32,
    ) {
        let (mut findings, mut height) = (Findings::default(), 0.0);
        for tick in 0..run_up + 50 {
            let flown = tick.saturating_sub(run_up) as f32 * TICK_SECONDS;
            let before = std::mem::replace(&mut height, (flown * (4.0 - 6.0 * flown)).max(0.0));
            it.body.feet.y -= before;
            it.advance(speed.min(0.4 * tick as f32) * model::direction(it.body.yaw));
            prop_assume!(SPACE.is_open(it.body.at(), 0.6));
            it.body.feet.y += height;
            it.body.velocity.y += (height - before) / TICK_SECONDS;
            it.body.airborne = height > 0.0;
            it.measure_tick(2, &mut findings);
        }
        let Findings { worst, bent_backwards, .. } = findings;
        prop_assert!(cm(worst.impact) < 15.0 && bent_backwards == 0, "{:?}", worst.impact);
        prop_assert!(cm(worst.jump) < 6.0, "{:?}", worst.jump);
        prop_assert!(cm(worst.inside) < 5.0, "{:?}", worst.inside);
    }
}
