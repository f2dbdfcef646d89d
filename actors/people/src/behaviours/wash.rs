//! Washes at a sink or a tap: the tidy soon, and the others once somebody has said something.

use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::situation::Situation;
use crate::steps::Chore;
use crate::{living, notes};

/// The dirt that the most and the least careful put up with.
const BEARABLE: (f32, f32) = (0.25, 0.85);
/// In metres.
const NEAR: f32 = 50.0;
const MOST_SECONDS: f32 = 10.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Wash {
    scrub: Chore,
}

impl Behaviour for Wash {
    const NAME: &'static str = "wash";
    const ABOUT: &'static str = "Washes at a sink or a tap when they are dirty";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = living::RESOLVE;
    const PAUSE: f32 = 400.0;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let (dirt, was_told) = (now.body.condition.dirty, now.noted(notes::TOLD_TO_WASH).is_some());
        let bearable =
            BEARABLE.1 + (BEARABLE.0 - BEARABLE.1) * if was_told { 1.0 } else { now.traits.care };
        (dirt > bearable && now.snapshot.weather.rain == 0.0).then_some(())?;
        // What is behind a wall is further off than it seems.
        let is_covered = |at| now.space().is_covered(at);
        let sink = now
            .nearest(NEAR, "running_water", |it| is_covered(it.at) == is_covered(now.body.feet))
            .or_else(|| now.nearest(NEAR, "running_water", |_| true))?;
        let scrub = Chore::task("wash").on(sink.id).claimed().for_up_to(MOST_SECONDS).into();
        Offer::new(0.45 + 0.5 * dirt + 0.3 * f32::from(was_told), "grubby", Self { scrub })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.scrub.step(now)?;
        now.forget(notes::TOLD_TO_WASH);
        now.say("clean_again");
        Ok(())
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.scrub.claim().into_iter()
    }
}
