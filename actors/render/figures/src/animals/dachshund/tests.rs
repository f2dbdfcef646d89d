//! Her paws hold, and nothing of her leaps.

use std::sync::Arc;

use content::{AnimalPose, Id};
use glam::Vec3Swizzles;
use model::{AnimalBody, Moment, Roster, TICK_SECONDS, Tick};
use proptest::prelude::*;

use super::*;
use crate::animals::cue::Recall;
use crate::tests::cast::moment;
use crate::tests::{CONTENT, FIELD, SPACE, seeded};

const FRAMES_A_TICK: u8 = 4;

struct Run {
    body: AnimalBody,
    tick: Tick,
    recall: Recall,
    dog: Dachshund,
}

impl Run {
    fn new(pose: AnimalPose) -> Self {
        let body = AnimalBody::new(Id::new("alice"), SPACE.on_floor(FIELD), 0.0, pose);
        Self { body, tick: Tick(100), recall: Recall::default(), dog: Dachshund::default() }
    }

    /// Moves her as the world would, and shows `each` frame of the tick.
    fn tick(&mut self, speed: f32, turning: f32, mut each: impl FnMut(&Dachshund)) {
        let body = &mut self.body;
        (body.turned, body.yaw) = (turning * TICK_SECONDS, body.yaw + turning * TICK_SECONDS);
        let feet = SPACE.on_floor(body.at() + model::direction(body.yaw) * speed * TICK_SECONDS);
        (body.velocity, body.feet) = ((feet - body.feet) / TICK_SECONDS, feet);
        let stride = body.stride_per_tick(CONTENT.fauna.species_of(body.who));
        (body.stride, self.tick) = ((body.stride + stride).fract(), self.tick.plus(1));

        let mut snapshot = Arc::unwrap_or_clone(moment(Roster::default()).snapshot);
        snapshot.clock.tick = self.tick;
        let snapshot = Arc::new(snapshot);
        for frame in 1..=FRAMES_A_TICK {
            let share = f32::from(frame) / f32::from(FRAMES_A_TICK);
            let seconds = self.tick.seconds() + f64::from(share * TICK_SECONDS);
            let moment = Moment { snapshot: snapshot.clone(), share, seconds };
            self.dog.pose(&self.recall.cue(&moment, &self.body, 0, 1.0));
            each(&self.dog);
        }
    }
}

fn any_pose() -> impl Strategy<Value = AnimalPose> {
    use AnimalPose::*;
    proptest::sample::select(vec![Stand, Sit, Beg, Lie, Sleep, Sniff])
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn a_paw_that_is_down_stays_where_it_is(top in 0.3..6.4_f32, turning in -2.0..2.0_f32) {
        let (mut run, mut set_down) = (Run::new(AnimalPose::Stand), [None; 4]);
        let (mut worst, mut steps) = (0.0_f32, 0);
        for tick in 0..120_u8 {
            let speed = top.min(0.3 * f32::from(tick)).min(0.3 * f32::from(100_u8.saturating_sub(tick)));
            run.tick(speed, turning, |dog| {
                for (paw, place) in dog.paws.iter().zip(&mut set_down) {
                    steps += u32::from(paw.lift > 0.0 && place.is_some());
                    *place = (paw.lift == 0.0).then(|| place.unwrap_or(paw.at.xz()));
                    worst = worst.max(place.map_or(0.0, |place| place.distance(paw.at.xz())));
                }
            });
        }
        prop_assert!(worst < 0.01 && steps > 16, "{worst} m in {steps} steps");
    }

    #[test]
    fn a_change_of_mind_in_the_middle_of_a_change_is_eased(poses in [any_pose(), any_pose(), any_pose()], after in 1..12) {
        let (mut run, mut nose, mut worst) = (Run::new(poses[0]), None, 0.0_f32);
        for (pose, ticks) in poses.into_iter().zip([5, after, 30]) {
            let body = &mut run.body;
            (body.former_pose, body.pose, body.pose_since) = (body.pose, pose, run.tick);
            for _ in 0..ticks {
                run.tick(0.0, 0.0, |dog| {
                    let now = dog.bones.as_ref().unwrap().head.at(0.0, 0.0, 0.12);
                    worst = worst.max(nose.replace(now).map_or(0.0, |last| last.distance(now)));
                });
            }
        }
        prop_assert!(worst < 0.06, "{worst} m in a frame");
    }
}
