//! How far each project has got.

use content::{Id, Project, ProjectStep};
use serde::{Deserialize, Serialize};

use super::Things;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Built {
    /// How many of its steps are done, and the share of the next.
    pub step: usize,
    pub share: f32,
    /// The look that its lead has picked: below [`Project::VARIANTS`].
    pub variant: u8,
}

impl Built {
    pub const FINISHED: Self = Self { step: usize::MAX, share: 0.0, variant: 0 };

    /// The step that is under way, unless all are done.
    pub fn next(self, project: &Project) -> Option<(Id<ProjectStep>, &ProjectStep)> {
        project.steps.iter().nth(self.step)
    }

    /// How much of a step stands, from 0 to 1. One that the project lacks comes with the last.
    pub fn of_step(self, project: &Project, step: Id<ProjectStep>) -> f32 {
        let position = project.steps.position(step).unwrap_or(project.steps.len() - 1);
        match self.step.cmp(&position) {
            std::cmp::Ordering::Less => 0.0,
            std::cmp::Ordering::Equal => self.share,
            std::cmp::Ordering::Greater => 1.0,
        }
    }

    /// From 0 to 1.
    pub fn of_all(self, project: &Project) -> f32 {
        ((self.step as f32 + self.share) / project.steps.len() as f32).min(1.0)
    }
}

impl Things {
    /// Without a story all is finished, and so it seems from any place but the farm.
    pub fn built(&self, project: Id<Project>) -> Built {
        self.projects.get(&project).copied().unwrap_or(Built::FINISHED)
    }
}
