//! Falls, sitting and lying down, and getting up pass the audit, on any body and all over the site.

use std::collections::BTreeMap;

use content::{Held, Pose};
use fastrand::Rng;
use glam::Vec3Swizzles;
use model::{PersonId, Rolls};
use space::{Agility, Fall, Feat, Mishap, Motion, Stride};

use super::*;
use crate::audit::{Fault, Findings};
use crate::motion::Subject;

/// Somebody on their own legs, with the audit looking on.
struct Trial {
    it: Rehearsal,
    agility: Agility,
    motion: Motion,
    frames_a_tick: u8,
    findings: Findings,
}

impl Trial {
    /// Close to a thing more often than not.
    fn anywhere(rolls: &mut Rng) -> Self {
        let solids = SPACE.solids.all();
        let mut places = std::iter::repeat_with(|| {
            solids[rolls.usize(..solids.len())].plot.at + 6.0 * rolls.in_disc()
        });
        let at =
            places.find(|at| SPACE.is_open(*at, 0.15) && SPACE.ground.confine(*at, 9.0) == *at);
        let persona = Persona::Rolled(rolls.u32(..));
        let mut it =
            Rehearsal::new(persona, rolls.between(-3.0, 3.0), Tick(rolls.u32(900..90_000)));
        it.body.feet = SPACE.on_floor(at.unwrap());
        it.body.held = it.tick.0.is_multiple_of(3).then_some(Held::Bottle);
        let (height, fitness) = (persona.traits(&CONTENT).height, rolls.share());
        Self {
            agility: Agility { height, fitness, clumsiness: rolls.share(), ..Agility::default() },
            motion: Motion::at_rest(it.body.feet),
            it,
            frames_a_tick: [1, 2, 5][rolls.usize(..3)],
            findings: Findings::default(),
        }
    }

    fn ahead(&self) -> Vec2 {
        model::direction(self.it.body.yaw)
    }

    /// A tick of the world's. What is measured before `is_measured` is walking's affair.
    fn tick(&mut self, velocity: Vec2, is_measured: bool) {
        let stride = Stride { velocity, agility: self.agility, ..Stride::default() };
        self.motion = SPACE.stride(self.motion, stride, TICK_SECONDS);
        let Rehearsal { body, look, manner, momentum, tick, .. } = &mut self.it;
        let yaw = self.motion.feat.map_or(body.yaw, |feat| model::yaw(feat.ahead()));
        body.turned = 0.3 * model::turn_towards(body.yaw, yaw);
        (body.velocity, body.feet) =
            ((self.motion.feet - body.feet) / TICK_SECONDS, self.motion.feet);
        body.stride = (body.stride + body.stride_per_tick()).fract();
        (body.yaw, *tick) = (body.yaw + body.turned, tick.plus(1));
        for frame in 1..=self.frames_a_tick {
            let share = f32::from(frame) / f32::from(self.frames_a_tick);
            let early = (1.0 - share) * TICK_SECONDS;
            let seconds = tick.seconds() - f64::from(early);
            let stage = Stage { content: &CONTENT, space: &SPACE, tick: *tick, share, seconds };
            let feat = self.motion.feat.map(|feat| Feat { elapsed: feat.elapsed - early, ..feat });
            let subject = Subject { feat, ..body.during_tick(share).into() };
            let figure = Figure::pose(&stage, &subject, (look, manner), momentum);
            if is_measured {
                let fps = f32::from(self.frames_a_tick) / TICK_SECONDS;
                self.findings.measure(PersonId(0), &figure, &SPACE, fps);
                self.findings.frames += 1;
            }
        }
    }

    /// A feat, and a while after it.
    fn perform(&mut self, feat: Feat) {
        self.motion.feat = Some(feat);
        for _ in 0..((feat.seconds() + 0.4) / TICK_SECONDS) as u32 {
            self.tick(Vec2::ZERO, true);
        }
    }

    /// The limits that it has broken, in words.
    fn complaints(mut self) -> Vec<String> {
        self.findings.close();
        let worst = self.findings.worst;
        let limits = [
            ("jump", worst.jump, 6.0),
            ("impact", worst.impact, 15.0),
            ("slide", worst.slide, 2.0),
            ("inside", worst.inside, 5.0),
            ("stretch", worst.stretch, 0.1),
            ("backwards", worst.backwards, 0.0),
        ];
        let complaint = |(name, fault, limit): (&str, Option<Fault>, f32)| {
            let Fault { cm, frame, joint, at, .. } = fault.filter(|fault| fault.cm > limit)?;
            let seconds = (frame + 1) as f32 * TICK_SECONDS / f32::from(self.frames_a_tick);
            Some(format!(
                "{name} {cm:.1} cm, {joint} at {seconds:.2} s x{} {at:.1}",
                self.frames_a_tick
            ))
        };
        limits.into_iter().filter_map(complaint).collect()
    }
}

#[test]
fn every_fall_passes_the_audit() {
    const MISHAPS: [Mishap; 5] =
        [Mishap::Trip, Mishap::Slip, Mishap::Crash, Mishap::Collision, Mishap::Lurch];
    let (mut seen, mut complaints) = (BTreeMap::new(), Vec::new());
    for seed in 0..1200 {
        let mut rolls = Rng::with_seed(seed);
        let (mut trial, speed) = (Trial::anywhere(&mut rolls), rolls.between(0.6, 6.6));
        for _ in 0..rolls.u32(14..34) {
            trial.tick(speed * trial.ahead(), false);
        }
        let Motion { feet, velocity, feat: None, airborne: false, .. } = trial.motion else {
            continue;
        };
        let mishap = MISHAPS[rolls.usize(..MISHAPS.len())];
        let Some(feat) = SPACE.mishap(mishap, feet, velocity.xz(), &trial.agility, seed) else {
            continue;
        };
        let fall = feat.kind.tumble().unwrap().fall;
        *seen.entry(fall).or_insert(0) += 1;
        trial.perform(feat);
        let about = |it| format!("{fall:?}: {it}, of {mishap:?} at {speed:.1} m/s, seed {seed}");
        complaints.extend(trial.complaints().into_iter().map(about));
    }
    assert!(complaints.is_empty(), "of {seen:?}\n{}", complaints.join("\n"));
    assert!(Fall::ALL.iter().all(|fall| seen.get(fall) > Some(&5)), "{seen:?}");
}

#[test]
fn nobody_who_runs_into_a_thing_goes_into_it() {
    let (mut count, mut complaints) = (0, Vec::new());
    for seed in 0..900 {
        let mut rolls = Rng::with_seed(seed);
        let mut trial = Trial::anywhere(&mut rolls);
        let (eye, ahead) = (trial.motion.feet + Vec3::Y, trial.ahead().extend(0.0).xzy());
        if !(1.5..8.0).contains(&SPACE.sweep(eye, eye + 9.0 * ahead, 0.1)) {
            continue;
        }
        let ran_into = (0..60).find_map(|_| {
            trial.tick(6.0 * trial.ahead(), false);
            trial.motion.feat.filter(|feat| feat.kind.tumble().is_some())
        });
        let Some(feat) = ran_into else { continue };
        count += 1;
        trial.perform(feat);
        let about = |it| format!("Wall{:?}: {it}, seed {seed}", feat.kind.tumble().unwrap().fall);
        complaints.extend(trial.complaints().into_iter().map(about));
    }
    assert!(complaints.is_empty() && count > 10, "of {count}\n{}", complaints.join("\n"));
}

#[test]
fn sitting_and_lying_down_and_getting_up_pass_the_audit() {
    let (mut count, mut complaints) = (0, Vec::new());
    for seed in 0..100 {
        let mut rolls = Rng::with_seed(seed);
        let mut trial = Trial::anywhere(&mut rolls);
        let pose = if rolls.bool() { Pose::Lie } else { Pose::SitOnGround };
        if !SPACE.has_room_for(pose, trial.agility.height, trial.motion.feet, trial.ahead()) {
            continue;
        }
        count += 1;
        // People lie down with empty hands.
        trial.it.body.held.take_if(|_| pose == Pose::Lie);
        (0..5).for_each(|_| trial.tick(Vec2::ZERO, false));
        for poses in [[Pose::Stand, pose], [pose, Pose::Stand]] {
            (trial.it.body.former_stance, trial.it.body.stance) =
                (poses[1].into(), poses[1].into());
            trial.perform(SPACE.settle(poses, trial.motion.feet, trial.ahead(), &trial.agility));
        }
        let way = poses::Lying::of(&trial.it.manner);
        let about = |it| format!("{pose:?}{way:?}: {it}, seed {seed}");
        complaints.extend(trial.complaints().into_iter().map(about));
    }
    assert!(complaints.is_empty() && count > 40, "of {count}\n{}", complaints.join("\n"));
}
