//! `projects.json`: what the crew builds, step by step.

use glam::Vec2;
use serde::Deserialize;

use crate::Content;
use crate::catalog::{Catalog, Id};
use crate::error::{Fault, between, require};
use crate::items::ItemKind;
use crate::plot::{MOST_METRES, Plot};
use crate::tasks::{Task, Verb};

/// `project.NAME` in the language file is its name.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Project {
    /// What it covers, near enough.
    pub plot: Plot,
    /// It is the circle within its plot.
    #[serde(default)]
    pub round: bool,
    /// Where its material is laid down.
    pub stack: Vec2,
    pub steps: Catalog<ProjectStep>,
}

/// `step.NAME` in the language file is its name.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProjectStep {
    /// How many of each kind of item it uses up.
    #[serde(default)]
    pub needs: Catalog<u8>,
    /// Of work, for one beginner.
    pub seconds: f32,
    /// It gives the tool, the movement and the skill.
    pub task: Id<Task>,
    /// The metres above the ground at which it is worked on.
    #[serde(default)]
    pub height: f32,
}

impl Project {
    /// How many ways there are for a lead to have it look.
    pub const VARIANTS: u8 = 3;
    /// What scripts may write for a project's name. The story says which one is meant.
    pub const STAND_INS: [&str; 7] =
        ["theirs", "mine", "unled", "ready", "short", "stuck", "picked"];
    /// How many there are round it for people to work at.
    pub const PLACES: u32 = 12;

    /// Whether what lies at a point is at hand for the work.
    pub fn is_by(&self, point: Vec2) -> bool {
        /// In metres: from the stack, and from the plot.
        const NEAR: (f32, f32) = (4.0, 3.0);
        point.distance(self.stack) < NEAR.0 || self.plot.distance(point) < NEAR.1
    }

    /// Its nearest point, which for somebody who stands on a plot is where they stand.
    pub fn edge(&self, from: Vec2) -> Vec2 {
        let Plot { at, size, front } = self.plot;
        let on_the_ring = at + (from - at).normalize_or(front) * size.x / 2.0;
        if self.round { on_the_ring } else { self.plot.nearest(from) }
    }

    /// One of [`Self::PLACES`], so many metres outside it.
    pub fn place(&self, number: u32, metres: f32) -> Vec2 {
        let turn = std::f32::consts::TAU * (number as f32 + 0.5) / Self::PLACES as f32;
        let way = Vec2::from_angle(turn);
        let outwards = if self.round { way } else { way / way.abs().max_element() };
        self.plot.to_world(outwards * (self.plot.half() + metres))
    }

    pub(crate) fn check_all(content: &Content) -> Result<(), Fault> {
        let mut names = content.projects.iter().map(|(id, _)| id.name());
        let taken = names.find(|name| Self::STAND_INS.contains(name));
        let must = "have another name, since scripts use that one as a stand-in";
        taken.map_or(Ok(()), |name| require(false, name, must))?;
        content.projects.check(|it| it.check(content))
    }

    fn check(&self, content: &Content) -> Result<(), Fault> {
        between(self.stack.abs().max_element(), "stack", 0.0, MOST_METRES)?;
        require(!self.steps.is_empty(), "steps", "hold at least one")?;
        self.steps.check(|step| step.check(content)).map_err(|fault| fault.within("steps"))
    }
}

impl ProjectStep {
    /// Metres up to which somebody reaches at ease from the ground.
    pub const REACH: f32 = 2.0;

    pub fn is_high(&self) -> bool {
        self.height > Self::REACH
    }

    /// How many of each kind it has yet to use up, when a share of it is done.
    pub fn left(&self, share: f32) -> impl Iterator<Item = (Id<ItemKind>, usize)> {
        let left = move |count: u8| usize::from(count - (share.min(1.0) * f32::from(count)) as u8);
        self.needs.iter().map(move |(kind, count)| (kind.cast(), left(*count)))
    }

    fn check(&self, content: &Content) -> Result<(), Fault> {
        self.needs.iter().try_for_each(|it| content.items.find(it.0.cast(), "needs").map(drop))?;
        let verb = content.tasks.find(self.task, "task")?.verb;
        require(verb == Verb::Build, "task", "have the verb `build`")?;
        between(self.height, "height", 0.0, 10.0)?;
        between(self.seconds, "seconds", 1.0, 100_000.0)
    }
}
