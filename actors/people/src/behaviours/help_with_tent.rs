//! Joins another of the crew who is putting a tent up.

use model::{Goal, ItemId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::jobs::{self, tents};
use crate::situation::Situation;
use crate::steps::Chores;

/// Metres from which they see it.
const SEEN_FROM: f32 = 30.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct HelpWithTent {
    tent: ItemId,
    part: Claim,
    chores: Chores,
}

impl Behaviour for HelpWithTent {
    const NAME: &'static str = "help_with_tent";
    const ABOUT: &'static str = "Helps another of the crew with their tent";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("tents");
    const PAUSE: f32 = 30.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        jobs::offer(now, || {
            let (tent, _) = now.tagged("pitch").find(|(id, it)| {
                let is_at_it = |who| Some(who) == it.owner && now.is_within(SEEN_FROM, who);
                let has_far_to_go = it.phases(now.content()).filter(|it| !it.is_done()).count() > 1;
                has_far_to_go
                    && tents::is_the_crews(now, it)
                    && tents::workers(now, *id).any(is_at_it)
            })?;
            let part = Claim::Part(content::Label(Self::NAME), tent.0);
            (!tents::is_time_to_leave(now) && !now.shuns(tent)).then_some(())?;
            Some((0.9, "quicker_together", Self { tent, part, chores: Chores::default() }))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let owner = now.items().get(self.tent).and_then(|it| it.owner);
        let is_at_it =
            now.things().works.get(&now.who).is_some_and(|it| it.deed.item() == Some(self.tent));
        if let Some(owner) = owner.filter(|_| is_at_it && now.once_in(120.0, "joined_in")) {
            now.say("tent_help").to(owner);
        }
        if now.shuns(self.tent) {
            now.ask(Goal::LetGo);
            return Ok(());
        }
        self.chores.step(now, |now| tents::work_on(now, self.tent, true))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(self.part)
    }
}
