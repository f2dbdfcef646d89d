//! The bold ask a player for the tool that they need, and take it if it is handed over.

use content::Pose;
use model::{About, ItemId, Pace, PersonId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending};
use crate::claims::Claim;
use crate::jobs;
use crate::situation::Situation;
use crate::steps::{Approach, Ask, Stay};
use crate::woodwork::cutting;

/// The courage that it takes.
pub const BOLD: f32 = 0.55;
/// The seconds for which they hold out a hand.
const HOLDING_OUT: (f32, f32) = (20.0, 20.0);
/// And those before they ask again.
const LETTING_BE: f32 = 240.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct AskForTool {
    holder: PersonId,
    tool: ItemId,
    approach: Approach,
    ask: Ask,
    stay: Stay,
}

impl Behaviour for AskForTool {
    const NAME: &'static str = "ask_for_tool";
    const ABOUT: &'static str = "The bold ask a player for the only tool that would do";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("firewood");

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.traits.courage >= BOLD && now.noted(Self::NAME).is_none()).then_some(())?;
        jobs::offer(now, || {
            let (holder, tool) = cutting::tool_withheld(now)?;
            let (approach, ask, stay) = Default::default();
            Some((0.8, "no_tool", Self { holder, tool, approach, ask, stay }))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let tool = now.items().get(self.tool).ok_or(Pending::Never)?;
        if tool.place.person() != Some(self.holder) {
            now.forget(Self::NAME);
            if tool.place.person() == Some(now.who) {
                now.works_with(self.tool);
                now.say("tool_thanks").to(self.holder);
            }
            return Ok(());
        }
        self.approach.step(now, self.holder, Pace::Walk)?;
        now.note(Self::NAME, About::default(), LETTING_BE);
        if !self.ask.step(now, "need_your_tool", self.holder, About::name(tool.kind.name()))? {
            return Ok(());
        }
        let facing = now.body_of(self.holder).map(|it| it.at());
        self.stay.step(now, Pose::Reach, facing, HOLDING_OUT)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::sole(Self::NAME))
    }
}
