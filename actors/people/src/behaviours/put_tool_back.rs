//! Takes the tool that they have finished with back to its place.

use model::{Item, ItemId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::jobs::homes;
use crate::situation::Situation;
use crate::steps::Chores;

/// The care that it takes. The others leave it where they stopped.
const CAREFUL: f32 = 0.5;

#[derive(Clone, Serialize, Deserialize)]
pub struct PutToolBack {
    tool: ItemId,
    chores: Chores,
}

impl Behaviour for PutToolBack {
    const NAME: &'static str = "put_tool_back";
    const ABOUT: &'static str = "The careful take a tool back when they are done with it";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = 0.15;
    const EVERY: u32 = 1;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_done = now.current.main.is_none() && !now.is_on_a_break();
        let (tool, _) = (is_done && now.traits.care >= CAREFUL).then(|| now.in_hand("tool"))??;
        homes::put_back(tool, now)?;
        Offer::new(0.42, "belongs_there", Self { tool, chores: Chores::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.chores.step(now, |now| now.in_hand("tool").and(homes::put_back(self.tool, now)))
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("tool", item)
    }
}
