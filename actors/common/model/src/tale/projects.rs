//! Who has charge of each project, and what scripts can tell of it.

use content::story::{Goal, Mark, Naming, OfProject};
use content::{Id, Project, Site, TAGS, Task, Verb};
use glam::{Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::reading::tagged;
use super::{Reading, Tale};
use crate::clock::Tick;
use crate::dice::Rolls;
use crate::roster::PersonId;
use crate::snapshot::Snapshot;
use crate::things::{Item, Undertaking};

/// The kilos that a player is sent for.
const HANDY: f32 = 32.0;
/// Metres by which chance makes one project seem further than another, for the sake of a change.
const WHIM: f32 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Charge {
    pub lead: Option<PersonId>,
    /// Work on it may begin.
    pub is_open: bool,
    /// How much it draws the crew.
    pub urge: f32,
}

impl Default for Charge {
    fn default() -> Self {
        Self { lead: None, is_open: false, urge: 1.0 }
    }
}

impl Tale {
    pub fn charge(&self, project: Id<Project>) -> Charge {
        self.charges.get(&project).copied().unwrap_or_default()
    }
}

impl Snapshot {
    /// Those on which work may go on. There are none but on the farm.
    pub fn open_projects(&self) -> impl Iterator<Item = Undertaking<'_>> {
        let all = self.world.things.undertakings(&self.content);
        all.filter(|it| self.story.tale.charge(it.id).is_open)
    }

    /// Those that are being taken down, and still stand in part.
    pub fn coming_down(&self) -> impl Iterator<Item = (Id<Project>, &Project)> {
        let stands = |it: crate::Built| it.step as f32 + it.share > crate::Built::CLEARED as f32;
        let all = self
            .story
            .tale
            .festival
            .struck
            .iter()
            .filter(move |it| stands(self.world.things.built(**it)));
        all.filter(|_| self.content.is_the_farm())
            .filter_map(|id| Some((*id, self.content.projects.get(*id)?)))
    }
}

impl<'a> Reading<'a> {
    /// The one that a script means by a name, which may be one of [`Project::STAND_INS`].
    pub fn project(self, name: Id<Project>) -> Option<Id<Project>> {
        let snapshot = self.snapshot;
        let lead = |it: Undertaking| self.tale.charge(it.id).lead;
        let is_a_player = |who| snapshot.world.players.contains(&who);
        let is_free = |who| {
            !is_a_player(who)
                && self.is_here(who)
                && !snapshot.people.is_asleep(who)
                && !self.tale.calls.wants(who)
        };
        let (suits, whim): (&dyn Fn(Undertaking) -> bool, _) = match name.name() {
            "picked" => return self.tale.picked,
            "theirs" => (&|it| self.them.is_some() && lead(it) == self.them, 0.0),
            "mine" => (&|it| lead(it).is_some_and(is_a_player), 0.0),
            "unled" => (&|it| lead(it).is_none(), 0.0),
            "ready" => (&|it| lead(it).is_some_and(is_free) && it.is_ready(), WHIM),
            "short" => (&|it| lead(it).is_some_and(is_free) && self.to_bring(it).is_some(), WHIM),
            "stuck" => (
                &|it| {
                    lead(it).is_some_and(is_free)
                        && snapshot.world.things.lacks(it.id, &snapshot.content).is_some()
                },
                WHIM,
            ),
            _ => return Some(name),
        };
        let (at, hour) = (self.player()?.1.at(), Tick(snapshot.clock.time.hour() as u32));
        let away = |it: &Undertaking| {
            it.project.stack.distance(at)
                + whim * snapshot.dice.rolls(hour, 0, it.id.name()).share()
        };
        let suited = snapshot.open_projects().filter(|it| suits(*it));
        suited.min_by(|one, other| away(one).total_cmp(&away(other))).map(|it| it.id)
    }

    pub(super) fn of_project(self, what: OfProject, name: Id<Project>) -> Option<f32> {
        let (farm, id) = (self.snapshot.at(Site::farm())?, self.project(name)?);
        let (project, things) = (farm.content.projects.get(id)?, &farm.world.things);
        let charge = self.tale.charge(id);
        let under_way = || things.undertaking(id, &farm.content).filter(|_| charge.is_open);
        Some(match what {
            OfProject::Built => things.built(id).of_all(project),
            OfProject::Percent => 100.0 * things.built(id).of_all(project),
            OfProject::Steps => things.built(id).step.min(project.steps.len()) as f32,
            OfProject::Led => charge.lead.is_some().into(),
            OfProject::Mine => farm.world.players.contains(&charge.lead?).into(),
            OfProject::Open => charge.is_open.into(),
            OfProject::Lacks => things.lacks(under_way()?.id, &farm.content).is_some().into(),
            OfProject::Ready => under_way()?.is_ready().into(),
            OfProject::Short => {
                let it = under_way()?;
                (self.brings(it) || self.to_bring(it).is_some()).into()
            }
        })
    }

    pub(super) fn finished_floors(self) -> usize {
        let floors = self.snapshot.content.floors.iter();
        floors.filter(|(id, _)| self.of_project(OfProject::Built, id.cast()) == Some(1.0)).count()
    }

    pub(super) fn naming(self, what: Naming, name: Id<Project>) -> Option<String> {
        let (farm, id) = (self.snapshot.at(Site::farm())?, self.project(name)?);
        let (things, content) = (&farm.world.things, &*farm.content);
        let key = match (what, things.undertaking(id, content)) {
            (Naming::Step, Some(it)) => format!("step.{}", it.step_name),
            (Naming::Lack, it) => {
                let at_hand = || Some(self.to_bring(it?)?.kind);
                let short = || Some(it?.shortfall().next()?.0);
                let kind = things.lacks(id, content).or_else(at_hand).or_else(short);
                format!("material.{}", kind.map_or("any", Id::name))
            }
            _ => format!("project.{id}"),
        };
        Some(content.texts.get(&key).into())
    }

    /// Whether the player holds something that it is short of.
    fn brings(self, it: Undertaking) -> bool {
        let items = &self.snapshot.world.things.items;
        let mut held = self.player().into_iter().flat_map(|(who, _)| items.held_by(who));
        held.any(|(_, item)| it.shortfall().any(|(kind, _)| kind == item.kind))
    }

    /// The nearest such thing that they could fetch.
    fn to_bring<'b>(self, it: Undertaking<'b>) -> Option<&'b Item> {
        let at = self.player()?.1.at();
        let away = |item: &Item| item.place.placement().map(|it| it.at.xz().distance(at) as u32);
        let all = it.shortfall().flat_map(|(kind, _)| it.supplies(kind)).map(|it| it.1);
        all.filter(|item| item.kilos <= HANDY).min_by_key(|item| away(item))
    }

    /// Where the player stands to work on it, or its stack once it is finished.
    pub(super) fn work_place(self, name: Id<Project>) -> Option<Vec3> {
        /// Metres outside it.
        const STANDING: f32 = 0.9;
        let Snapshot { content, world, .. } = self.snapshot;
        let project =
            content.projects.get(self.project(name)?).filter(|_| content.is_the_farm())?;
        let places = (0..Project::PLACES).map(|number| project.place(number, STANDING));
        let open = places.filter(|it| world.space.is_open(*it, 0.1));
        let nearest = open.min_by_key(|it| (1e2 * it.distance(project.stack)) as u32);
        Some(world.space.on_floor(nearest.unwrap_or(project.stack)))
    }

    /// A goal at a project moves on to the next thing to do for it. Any other stays as it is.
    pub(super) fn as_it_stands(self, goal: &Goal, at: Option<Vec3>) -> (Goal, Option<Vec3>) {
        let next = match (goal.at, goal.task) {
            (Some(Mark::Project(name)), Some(task)) => self.next_at(name, task),
            _ => None,
        };
        let task = next.map(|it| it.1).or(goal.task);
        (Goal { task, ..goal.clone() }, next.map(|it| it.0).or(at))
    }

    fn next_at(self, name: Id<Project>, task: Id<Task>) -> Option<(Vec3, Id<Task>)> {
        let Snapshot { content, world, .. } = self.snapshot;
        let it = world.things.undertaking(self.project(name)?, content)?;
        ["build", "deliver"].contains(&task.name()).then_some(())?;
        if self.brings(it) {
            return Some((world.space.on_floor(it.project.stack), Id::new("deliver")));
        }
        let fetches = task.name() == "deliver" || !it.is_ready();
        if let Some(item) = self.to_bring(it).filter(|_| fetches) {
            return Some((item.place.placement()?.at, Id::new("take")));
        }
        let task = if self.can_equip(it.step.task) { it.step.task } else { Id::new("make_do") };
        self.to_saw(it).or_else(|| Some((self.work_place(it.id)?, task)))
    }

    /// Whether a task takes no tool, or there is one that nobody else has.
    fn can_equip(self, task: Id<Task>) -> bool {
        let Snapshot { content, world, .. } = self.snapshot;
        let is_to_be_had =
            |id| world.things.items.bearer(id).is_none_or(|it| world.players.contains(&it));
        content.tasks[task].with.iter().any(|tag| {
            *tag == TAGS.nothing || tagged(*tag, self.snapshot).any(|it| is_to_be_had(it.0))
        })
    }

    /// The nearest trestle with a log, if the work waits for something that is sawn.
    fn to_saw(self, it: Undertaking) -> Option<(Vec3, Id<Task>)> {
        let Snapshot { content, world, .. } = self.snapshot;
        let makes = |task: &Task| matches!(task.verb, Verb::Mill(how) if it.missing().any(|it| it == how.into));
        let (task, _) =
            content.tasks.iter().find(|(id, task)| makes(task) && self.can_equip(*id))?;
        let trestles = tagged(Id::new("trestle"), self.snapshot);
        let laden = trestles.filter(|it| world.things.log_at(it.0, content).is_some());
        let points = laden.filter_map(|it| Some(it.1.place.placement()?.at));
        Some((points.min_by_key(|at| at.xz().distance(it.project.stack) as u32)?, task))
    }
}
