//! Those who do not like to ask stand by until a player puts down the tool that they need.

use content::Pose;
use model::{About, ItemId, Pace, PersonId};
use serde::{Deserialize, Serialize};

use super::ask_for_tool::BOLD;
use crate::behaviour::{Behaviour, Offer, Outcome, Pending};
use crate::claims::Claim;
use crate::jobs;
use crate::situation::Situation;
use crate::steps::{GoTo, Stay};
use crate::woodwork::{cutting, work_place};

/// The metres that they keep, and the seconds that they wait.
const POLITE: f32 = 3.0;
const PATIENCE: (f32, f32) = (30.0, 50.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct WaitForTool {
    holder: PersonId,
    tool: ItemId,
    go: GoTo,
    stay: Stay,
}

impl Behaviour for WaitForTool {
    const NAME: &'static str = "wait_for_tool";
    const ABOUT: &'static str =
        "The timid stand by until a player puts down the only tool that would do";
    const PAUSE: f32 = 200.0;
    const JOB: Option<&'static str> = Some("firewood");

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.traits.courage < BOLD).then_some(())?;
        jobs::offer(now, || {
            let (holder, tool) = cutting::tool_withheld(now)?;
            Some((
                0.6,
                "no_tool",
                Self { holder, tool, go: GoTo::default(), stay: Stay::default() },
            ))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let tool = now.items().get(self.tool).ok_or(Pending::Never)?;
        if tool.place.person() != Some(self.holder) {
            return Ok(());
        }
        let there = now.body_of(self.holder).ok_or(Pending::Never)?.at();
        self.go.step(now, 0.6, Pace::Walk, |now| {
            Some(work_place::open_ground(there, POLITE, 0.5, now)?.0)
        })?;
        if !self.stay.has_begun() {
            now.say("waiting_for_tool").about(About::name(tool.kind.name()));
        }
        self.stay.step(now, Pose::Wait, Some(there), PATIENCE)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::sole(Self::NAME))
    }
}
