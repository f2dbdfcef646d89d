//! Takes something heavy to where `tuning/heavy_work.json` wants it, with somebody on the other end.

use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts, Reason};
use crate::claims::Claim;
use crate::jobs;
use crate::situation::Situation;
use crate::steps::CarryTogether;

/// Nobody drops their end for a mere need.
const HOLDING_ON: f32 = 1.5;

#[derive(Clone, Serialize, Deserialize)]
pub struct MoveLoad {
    carry: CarryTogether,
}

impl Behaviour for MoveLoad {
    const NAME: &'static str = "move_load";
    const ABOUT: &'static str =
        "Calls for a hand, and carries something heavy to where it is wanted";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = 0.4;
    const PAUSE: f32 = 600.0;
    const JOB: Option<&'static str> = Some("tidying");

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_keen = now.thinks_of((Self::NAME, Self::JOB), now.tuning.heavy_work.move_load);
        (is_keen && now.is_free(Claim::sole(Self::NAME))).then_some(())?;
        jobs::offer(now, || {
            let all = &now.tuning.heavy_work.destinations;
            let first = (now.whim("which_load") * all.len() as f32) as usize;
            let mut all = all.iter().cycle().skip(first).take(all.len());
            all.find_map(|it| Some((1.0, it.reason.name(), Self { carry: it.next(now)? })))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.carry.step(now)
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        self.carry.is_off_the_ground().then_some((HOLDING_ON, now.current.main?.reason))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        [Claim::sole(Self::NAME), Claim::of(self.carry.item)].into_iter()
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        if how == Ending::GivenUp {
            now.shun(self.carry.item);
        }
    }
}
