//! Fetches the tool for a project's step, and works on it from one place after another.

use content::{Id, Project, ProjectStep, TAGS};
use glam::{Vec2, Vec3Swizzles};
use model::{About, Item, ItemId, Undertaking};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts};
use crate::building::{self, morale};
use crate::claims::Claim;
use crate::jobs;
use crate::ranking::Ranking;
use crate::reaction::Reaction;
use crate::situation::Situation;
use crate::steps::{Chore, Chores, ClimbUp};
use crate::woodwork::tools;

const PLACE: &str = "place_at_a_project";
/// Metres outside it at which they stand.
const STANDING: f32 = 0.9;
/// The seconds for which they hold the button, and how many chores make one go at it.
const A_SPELL: f32 = 22.0;
const MOST_CHORES: u16 = 18;
/// The most metres out of their way that they walk for the tool.
const DETOUR: f32 = 170.0;
/// What is added to its appeal by their skill, taken by each who is at it, and left without the tool.
const SKILLED: f32 = 0.25;
const CROWDING: f32 = 0.05;
const EMPTY_HANDED: f32 = 0.55;
/// The seconds between two remarks.
const REMARKS: f32 = 130.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Build {
    project: Id<Project>,
    step: Id<ProjectStep>,
    /// Which of its places is theirs, and the claim on that.
    place: (u32, Claim),
    tool: Option<ItemId>,
    ladder: Option<(ItemId, ClimbUp)>,
    chores: Chores,
}

/// One that is open and free: the nearest to a point, give or take a whim.
fn place_at(
    it: Undertaking,
    near: Vec2,
    but: Option<u32>,
    now: &Situation,
) -> Option<(u32, Claim)> {
    /// In metres.
    const WHIM: f32 = 3.0;
    let stand = |number| it.project.place(number, STANDING);
    let all = (0..Project::PLACES).map(|number| (number, now.part_of(PLACE, it.id, number)));
    let free = all.filter(|(number, claim)| {
        Some(*number) != but && now.is_free(*claim) && now.space().is_open(stand(*number), 0.15)
    });
    free.least_by(|it| stand(it.0).distance(near) + WHIM * now.whim_of_the_moment(it.0))
}

/// The tool that they would use, if the step takes one, and the metres to the work by way of it.
fn tool_for(it: Undertaking, now: &Situation) -> (Result<Option<ItemId>, ()>, f32) {
    let (site, tags) = (it.project.stack, &now.content().tasks[it.step.task].with);
    let straight = site.distance(now.body.at());
    let Some(tag) = tags.first().filter(|it| **it != TAGS.nothing).map(|it| it.name()) else {
        return (Ok(None), straight);
    };
    if let Some((id, _)) = now.in_hand(tag) {
        return (Ok(Some(id)), straight);
    }
    let lying = now.tagged(tag).filter(|_| now.would_use(tag)).filter_map(|it| now.available(it.0));
    let ways = lying.map(|it| (it.id, now.way_over(it.at.xz(), site)));
    let best = ways.least_by(|it| it.1).filter(|it| it.1 < straight + DETOUR);
    best.map_or((Err(()), straight), |(id, metres)| (Ok(Some(id)), metres))
}

/// One that stands free beside it.
pub fn ladder_at(it: Undertaking, now: &Situation) -> Option<ItemId> {
    /// In metres.
    const BESIDE: f32 = 2.0;
    let mut stood = now.items().stood_up().filter_map(|(id, item)| Some((id, item.stand?)));
    let is_beside = |at: Vec2| it.project.edge(at).distance(at) < BESIDE;
    stood.find(|(_, it)| it.rest.is_none() && is_beside(it.foot.xz())).map(|it| it.0)
}

impl Build {
    fn look(it: Undertaking, now: &Situation) -> Option<(f32, &'static str, Self)> {
        let (hands, leads) = (now.others_with(PLACE, it.id, Project::PLACES), now.leads(it.id));
        (leads || hands < now.content().building.most_hands || now.has_duty(building::JOB))
            .then_some(())?;
        it.is_ready().then_some(())?;
        let (tool, metres) = tool_for(it, now);
        let skill = now.content().tasks[it.step.task].skill.map_or(0.0, |it| now.skill(it.name()));
        let appeal = now.appeal(it.id, metres) + SKILLED * skill - CROWDING * hands as f32;
        let is_free = |id: &ItemId| {
            now.is_free(Claim::of(*id)) && !now.shuns(*id) && !now.things().is_in_use(*id)
        };
        let ladder = it.step.is_high().then(|| ladder_at(it, now)).flatten().filter(is_free);
        let behaviour = Self {
            project: it.id,
            step: it.step_name,
            place: place_at(it, now.body.at(), None, now)?,
            tool: tool.unwrap_or_default(),
            ladder: ladder.map(|id| (id, ClimbUp::default())),
            chores: Chores::default(),
        };
        let reason = if leads { "my_project" } else { "to_be_built" };
        Some((appeal * if tool.is_err() { EMPTY_HANDED } else { 1.0 }, reason, behaviour))
    }

    fn has_the_tool(&self, now: &Situation) -> bool {
        self.tool.is_none_or(|id| now.items().bearer(id) == Some(now.who))
    }

    fn next(&mut self, it: Undertaking, done: u16, now: &mut Situation) -> Option<Chore> {
        if let Some(tool) = self.tool.filter(|_| !self.has_the_tool(now)) {
            return now.available(tool).map(|_| Chore::take(tool, now));
        }
        (done < MOST_CHORES).then_some(())?;
        let needs_none = now.content().tasks[it.step.task].with.contains(&TAGS.nothing);
        let task = if self.tool.is_some() || needs_none { it.step.task.name() } else { "make_do" };
        let work = Chore::task(task).for_up_to(A_SPELL);
        if now.things().climbs.contains_key(&now.who) {
            return Some(work.into());
        }
        let is_there = it.project.place(self.place.0, STANDING).distance(now.body.at()) < 2.0;
        if done > 0 && (!is_there || now.roll(Self::NAME) < 0.5) {
            let but = is_there.then_some(self.place.0);
            self.place = place_at(it, now.body.at(), but, now).unwrap_or(self.place);
        }
        let stand = it.project.place(self.place.0, STANDING);
        Some(work.at(now.space().on_floor(it.project.edge(stand))).standing_at(stand).into())
    }
}

impl Behaviour for Build {
    const NAME: &'static str = "build";
    const ABOUT: &'static str = "Fetches the tool for a project's step, and works on it";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some(building::JOB);
    const REACTIONS: &'static [Reaction] = morale::REACTIONS;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        now.is_building_time().then_some(())?;
        let all = now.snapshot.open_projects().filter_map(|it| Self::look(it, now));
        jobs::offer(now, || all.most_by(|it| it.0))
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let it = now.undertaking(self.project);
        let Some(it) = it.filter(|it| it.step_name == self.step && it.is_ready()) else {
            return Ok(());
        };
        let has_the_tool = self.has_the_tool(now);
        if let Some((ladder, climb)) = self.ladder.as_mut().filter(|_| has_the_tool) {
            let is_up = now.things().climb_of(now.who).is_some_and(|it| it.1.is_at_rest());
            if !(is_up && now.things().works.contains_key(&now.who)) {
                climb.step(now, *ladder)?;
            }
        }
        if has_the_tool && now.things().works.get(&now.who).is_some_and(|it| it.effects > 2) {
            now.take_to(it.id);
            self.tool.into_iter().for_each(|id| now.works_with(id));
            if now.once_in(REMARKS, "build_remark") {
                now.say("build_remark").about(About::name(it.step_name.name()));
            }
        }
        let mut chores = std::mem::take(&mut self.chores);
        let done = chores.done;
        let outcome = chores.step(now, |now| self.next(it, done, now));
        self.chores = chores;
        outcome
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        let things = self.tool.into_iter().chain(self.ladder.as_ref().map(|it| it.0));
        things.map(Claim::of).chain([self.place.1])
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        if how == Ending::GivenUp {
            self.ladder.iter().for_each(|it| now.shun(it.0));
        }
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        self.tool.is_some_and(|id| tools::is_it(id, item, now))
    }
}
