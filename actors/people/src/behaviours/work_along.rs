//! A helper works on the same kind of thing as a player, with a tool of their own.

use content::{Cutting, Id, Task, Verb};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Item, Refusal, Target, Tick, Work};
use serde::{Deserialize, Serialize};
use space::Owner;

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts, Reason};
use crate::claims::Claim;
use crate::helping::{self, Aid};
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// Metres within which they fetch a tool, and look for work round the player's.
const FETCHING: f32 = 110.0;
const ROUND_ABOUT: f32 = 12.0;
/// Metres that they keep from where the player works, and from a tree that the player fells.
const ELBOW_ROOM: (f32, f32) = (1.4, 4.0);
/// The seconds for which they go on when the player has stopped, and for which they hold the button.
const GOING_ON: f32 = 45.0;
const ONE_GO: f32 = 12.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct WorkAlong {
    /// What the player last did, where, and when.
    task: Id<Task>,
    at: Vec2,
    seen: Tick,
    chores: Chores,
}

impl WorkAlong {
    fn of(work: Work, chores: Chores, now: &Situation) -> Self {
        Self { task: work.deed.task, at: work.deed.at.xz(), seen: now.tick(), chores }
    }

    /// Those that do the same to the same, with whatever tool.
    fn tasks<'a>(
        &self,
        now: &Situation<'a>,
    ) -> impl Iterator<Item = (Id<Task>, &'a Task)> + use<'a> {
        let tasks = &now.content().tasks;
        let theirs = tasks.get(self.task);
        tasks.iter().filter(move |(_, task)| {
            theirs.is_some_and(|theirs| {
                let is_alike = match (theirs.verb, task.verb) {
                    (Verb::Cut(one), Verb::Cut(other)) => one.way == other.way,
                    (one, other) => one == other,
                };
                is_alike && task.on.iter().any(|tag| theirs.on.contains(tag))
            })
        })
    }

    /// What a task could be done to, with the point to aim at, the nearest first.
    fn marks(&self, task: &Task, now: &Situation) -> Vec<(Target, Vec3)> {
        let is_limbing = matches!(task.verb, Verb::Cut(blade) if blade.way == Cutting::Boughs);
        let mut marks = Vec::new();
        for (id, item) in now.items().near(self.at, ROUND_ABOUT) {
            let Some(placement) = item.place.placement() else { continue };
            let points = item.boughs().filter(|_| is_limbing).map(|it| it.along).chain([0.0]);
            let aim = |along| (Target::Item(id), placement.to_world(Vec3::Y * along));
            marks.extend(points.filter(|_| !now.things().is_in_use(id)).map(aim));
        }
        let stems = now.space().solids.within((self.at - ROUND_ABOUT, self.at + ROUND_ABOUT));
        marks.extend(stems.filter_map(|stem| {
            let Owner::Plant(id) = stem.owner else { return None };
            let is_allowed = now
                .content()
                .forestry
                .penalty(now.space().plant(id)?, &now.content().site)
                .is_none();
            let is_apart = id.at().distance(self.at) > ELBOW_ROOM.1;
            (is_allowed && is_apart)
                .then(|| (Target::Plant(id), now.space().on_floor(id.at()) + Vec3::Y))
        }));
        let theirs = now.leader().and_then(|it| now.things().works.get(&it)?.deed.target);
        marks.retain(|(target, at)| {
            task.on.iter().any(|tag| now.facts().has_tag(*target, *tag))
                && at.xz().distance(self.at)
                    > ELBOW_ROOM.0 * if theirs == Some(*target) { 2.0 } else { 1.0 }
                && now.is_free(Claim::Target(*target))
                && !now.shuns(*target)
        });
        marks.sort_by_key(|(_, at)| (1e2 * at.distance(now.body.feet)) as u32);
        marks
    }

    fn next(&self, now: &Situation) -> Option<Chore> {
        let has_its_tool =
            |task: &Task| task.with.iter().any(|tag| now.in_hand(tag.name()).is_some());
        if let Some((id, task)) = self.tasks(now).find(|it| has_its_tool(it.1)) {
            let attempts = self.marks(task, now).into_iter();
            let mut attempts = attempts.map(|(target, at)| {
                Chore::task(id.name()).on(target).at(at).for_up_to(ONE_GO).claimed()
            });
            return attempts
                .find(|it| matches!(it.deed(now), Ok(_) | Err(Refusal::TooFar | Refusal::Busy)))
                .map(Chore::from);
        }
        let tools = self
            .tasks(now)
            .filter(|it| !self.marks(it.1, now).is_empty())
            .flat_map(|it| &it.1.with);
        let tools = tools.filter_map(|tag| now.nearest(FETCHING, tag.name(), |_| true));
        Some(Chore::take(tools.min_by_key(|it| it.at.distance(now.body.feet) as u32)?.id, now))
    }
}

impl Behaviour for WorkAlong {
    const NAME: &'static str = "work_along";
    const ABOUT: &'static str =
        "A helper works on the same kind of thing as you, with a tool of their own";
    const PARTS: Parts = Parts::WORK;
    const EVERY: u32 = 1;
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let Aid::Work(work) = now.aid()? else { return None };
        let behaviour = Self::of(work, Chores::default(), now);
        behaviour.next(now)?;
        helping::offer(behaviour)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let Some(leader) = now.go_on_helping() else { return Ok(()) };
        let mut chores = std::mem::take(&mut self.chores);
        let is_fetching = now.items().held_by(now.who).next().is_none();
        match now.aid() {
            Some(Aid::Work(work)) => *self = Self::of(work, Chores::default(), now),
            Some(Aid::Company) if is_fetching || chores.done < 2 => self.seen = now.tick(),
            Some(Aid::Company) if now.tick().seconds_since(self.seen) < GOING_ON => {}
            _ => return Ok(()),
        }
        if is_fetching && now.once_in(90.0, "help_fetches_tool") {
            now.say("help_fetches_tool").to(leader);
        }
        let outcome = chores.step(now, |now| self.next(now));
        self.chores = chores;
        outcome
    }

    fn want_now(&self, _: &Situation) -> Option<(f32, Reason)> {
        helping::UNDER_WAY
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.chores.claims()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        self.tasks(now).flat_map(|it| &it.1.with).any(|tag| item.has_tag(*tag, now.content()))
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        helping::excuse(how, now);
    }
}
