//! A helper works on the same kind of thing as a player, with a tool of their own.

use content::{Cutting, Id, Task, Verb};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Item, Refusal, Target, Tick, Work};
use serde::{Deserialize, Serialize};
use space::Owner;

use super::FellTree;
use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts, Reason};
use crate::claims::Claim;
use crate::helping::{self, Aid};
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// Metres within which they fetch a tool, and look for work round the player's.
const FETCHING: f32 = 110.0;
const ROUND_ABOUT: f32 = 12.0;
/// Metres that they keep from where the player works.
const ELBOW_ROOM: f32 = 1.4;
/// Metres from the player's tree at which they fell another.
const NEXT_TREE: std::ops::Range<f32> = 5.0..45.0;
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
    #[serde(default)]
    felling: Option<Box<FellTree>>,
}

fn is_a_tree(target: Target, now: &Situation) -> bool {
    ["tree", "notched_tree"].iter().any(|tag| now.facts().has_tag(target, Id::new(tag)))
}

impl WorkAlong {
    fn of(work: Work, now: &Situation) -> Self {
        let (chores, felling) = Default::default();
        Self { task: work.deed.task, at: work.deed.at.xz(), seen: now.tick(), chores, felling }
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
            is_allowed.then(|| (Target::Plant(id), now.space().on_floor(id.at()) + Vec3::Y))
        }));
        let theirs = now.leader().and_then(|it| now.things().works.get(&it)?.deed.target);
        marks.retain(|(target, at)| {
            task.on.iter().any(|tag| now.facts().has_tag(*target, *tag))
                && !is_a_tree(*target, now)
                && at.xz().distance(self.at)
                    > ELBOW_ROOM * if theirs == Some(*target) { 2.0 } else { 1.0 }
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
        let tools = tools.filter(|tag| now.would_use(tag.name()));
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
        let mut behaviour = Self::of(work, now);
        if now.cut_of(now.leader()?).is_some() && is_a_tree(work.deed.target?, now) {
            behaviour.felling = Some(Box::new(FellTree::beside(behaviour.at, NEXT_TREE, now)?));
        } else {
            behaviour.next(now)?;
        }
        helping::offer(behaviour)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let Some(leader) = now.go_on_helping() else { return Ok(()) };
        let is_fetching = now.items().held_by(now.who).next().is_none();
        if is_fetching && now.once_in(90.0, "help_fetches_tool") {
            now.say("help_fetches_tool").to(leader);
        }
        if let Some(felling) = &mut self.felling {
            let is_free = matches!(now.aid(), Some(Aid::Work(_) | Aid::Company));
            return if is_free { felling.step(now) } else { Ok(()) };
        }
        let mut chores = std::mem::take(&mut self.chores);
        match now.aid() {
            Some(Aid::Work(work)) => *self = Self::of(work, now),
            Some(Aid::Company) if is_fetching || chores.done < 2 => self.seen = now.tick(),
            Some(Aid::Company) if now.tick().seconds_since(self.seen) < GOING_ON => {}
            _ => return Ok(()),
        }
        let outcome = chores.step(now, |now| self.next(now));
        self.chores = chores;
        outcome
    }

    fn want_now(&self, _: &Situation) -> Option<(f32, Reason)> {
        helping::UNDER_WAY
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        let felling = self.felling.iter().flat_map(|it| it.claims());
        self.chores.claims().chain(felling.filter(|it| *it != Claim::sole(FellTree::NAME)))
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        self.tasks(now).flat_map(|it| &it.1.with).any(|tag| item.has_tag(*tag, now.content()))
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        helping::excuse(how, now);
    }
}
