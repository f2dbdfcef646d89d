//! The careful take a tool back to its place when they are done with it. The others leave it lying.

use model::{About, Item, ItemId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::jobs::homes;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};
use crate::woodwork::cutting;
use crate::woodwork::tools::{self, THEIR_TOOL};

const CAREFUL: f32 = 0.55;
/// What they want it by, beside their care: with it in hand, and once they have put it down.
const WANT: (f32, f32) = (0.35, 0.25);

#[derive(Clone, Serialize, Deserialize)]
pub struct ReturnTool {
    tool: ItemId,
    has_had_it: bool,
    chores: Chores,
}

impl Behaviour for ReturnTool {
    const NAME: &'static str = "return_tool";
    const ABOUT: &'static str = "The careful take a tool back when they are done with it";
    const PARTS: Parts = Parts::WORK;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_done = now.current.job().is_none() && !now.is_on_a_break();
        (is_done && now.traits.care >= CAREFUL).then_some(())?;
        let is_in_hand = |tool| now.items().bearer(tool) == Some(now.who);
        let is_astray = |tool: &ItemId| {
            (is_in_hand(*tool) || now.available(*tool).is_some())
                && now.items().inside(*tool).next().is_none()
                && now.home_for(*tool).is_some()
        };
        let tool = now.notes(THEIR_TOOL).filter_map(About::item).find(is_astray)?;
        let is_work_left = || now.is_building_time() || cutting::is_work_left(now);
        (!(now.is_working_time() && is_work_left())).then_some(())?;
        let want = if is_in_hand(tool) { WANT.0 } else { WANT.1 } + 0.35 * now.traits.care;
        Offer::new(
            want,
            "done_with_it",
            Self { tool, has_had_it: false, chores: Chores::default() },
        )
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let Self { tool, has_had_it, chores } = self;
        chores.step(now, |now| {
            if now.items().bearer(*tool) != Some(now.who) {
                return now
                    .available(*tool)
                    .filter(|_| !*has_had_it)
                    .map(|_| Chore::take(*tool, now));
            }
            if !std::mem::replace(has_had_it, true) {
                let kind = now.items().get(*tool)?.kind;
                now.say("tool_goes_back").about(About::name(kind.name()));
            }
            homes::put_back(*tool, now)
        })
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::of(self.tool))
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        tools::is_it(self.tool, item, now)
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        if how != Ending::BrokenOff {
            now.note(THEIR_TOOL, About::target(self.tool), 0.0);
        }
    }
}
