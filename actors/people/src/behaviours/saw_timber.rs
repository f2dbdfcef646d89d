//! Saws the logs at a trestle into beams or boards, whichever is short.

use content::Verb;
use model::{Item, ItemId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::building::{self, timber};
use crate::claims::Claim;
use crate::jobs;
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};
use crate::woodwork::{SKILL, tools};

const HAND_SAW: &str = "hand_saw";
/// Metres from the trestle within which the chainsaw is worth fetching, and any saw.
const FETCHED: (f32, f32) = (35.0, 200.0);
/// The seconds for which they hold the button, and between two remarks.
const A_SPELL: f32 = 15.0;
const REMARKS: f32 = 200.0;
/// What is added to its appeal: since all else waits for it, and by their skill.
const FIRST: (f32, f32) = (0.1, 0.4);
const MOST_CHORES: u16 = 20;

#[derive(Clone, Serialize, Deserialize)]
pub struct SawTimber {
    trestle: ItemId,
    tool: ItemId,
    chores: Chores,
}

fn look(now: &Situation) -> Option<(f32, &'static str, SawTimber)> {
    timber::to_saw(now)?;
    let (appeal, site) = timber::most_wanted(now)?;
    let laden = timber::trestles(now).filter(|(id, _)| {
        now.is_free(Claim::of(*id))
            && !now.shuns(*id)
            && now.things().log_at(*id, now.content()).is_some()
    });
    let (trestle, at) = laden.least_by(|it| now.way_over(it.1, site))?;
    let near = |kind, metres| {
        let held = now.in_hand(kind).map(|it| it.0);
        held.or_else(|| Some(now.nearest_to(at, metres, kind, |_| true)?.id))
    };
    let is_able = now.is_practised(now.who) && now.would_use(tools::CHAINSAW);
    let tool = near(tools::CHAINSAW, FETCHED.0)
        .filter(|_| is_able)
        .or_else(|| near(HAND_SAW, FETCHED.1))?;
    let pressing = appeal + FIRST.0 + FIRST.1 * now.skill(SKILL);
    Some((pressing, "timber_wanted", SawTimber { trestle, tool, chores: Chores::default() }))
}

fn next(trestle: ItemId, tool: ItemId, now: &mut Situation) -> Option<Chore> {
    now.things().log_at(trestle, now.content()).filter(|_| !now.shuns(trestle))?;
    let kind = timber::to_saw(now)?;
    if now.items().bearer(tool) != Some(now.who) {
        return now.available(tool).map(|_| Chore::take(tool, now));
    }
    let (content, saw) = (now.content(), now.items().get(tool)?);
    let (task, _) = content.tasks.iter().find(|(_, task)| {
        matches!(task.verb, Verb::Mill(it) if it.into == kind)
            && task.with.iter().any(|tag| saw.has_tag(*tag, content))
    })?;
    now.works_with(tool);
    if now.items().inside(trestle).next().is_some() && now.once_in(REMARKS, "build_sawing") {
        now.say("build_sawing");
    }
    Some(Chore::task(task.name()).on(trestle).for_up_to(A_SPELL).into())
}

impl Behaviour for SawTimber {
    const NAME: &'static str = "saw_timber";
    const ABOUT: &'static str = "Saws the logs at a trestle into beams or boards";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some(building::JOB);

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        now.is_building_time().then(|| jobs::offer(now, || look(now)))?
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let Self { trestle, tool, chores } = self;
        let goes_on = chores.done < MOST_CHORES;
        chores.step(now, |now| goes_on.then(|| next(*trestle, *tool, now))?)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        [self.trestle, self.tool].map(Claim::of).into_iter()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        tools::is_it(self.tool, item, now)
    }
}
