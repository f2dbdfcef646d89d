//! Takes their own tent down and packs it, once it is time to leave.

use model::ItemId;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::jobs::tents;
use crate::situation::Situation;
use crate::steps::Chores;

#[derive(Clone, Serialize, Deserialize)]
pub struct StrikeTent {
    tent: ItemId,
    chores: Chores,
}

impl Behaviour for StrikeTent {
    const NAME: &'static str = "strike_tent";
    const ABOUT: &'static str = "Packs their tent when the festival is over";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("tents");
    const EVERY: u32 = 16;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let (tent, item) = tents::is_time_to_leave(now).then(|| tents::own(now, now.who))??;
        (now.is("pitch", item) && !now.shuns(tent) && !now.is_on_a_break()).then_some(())?;
        Offer::new(0.9, "time_to_go", Self { tent, chores: Chores::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.chores.step(now, |now| tents::work_on(now, self.tent, false))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::of(self.tent))
    }
}
