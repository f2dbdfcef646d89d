//! Who has charge of each project, and what scripts can tell of it.

use content::story::OfProject;
use content::{Id, Project, Site};
use serde::{Deserialize, Serialize};

use super::{Reading, Tale};
use crate::roster::PersonId;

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

impl Reading<'_> {
    pub(super) fn of_project(self, what: OfProject, id: Id<Project>) -> Option<f32> {
        let (farm, charge) = (self.snapshot.at(Site::farm())?, self.tale.charge(id));
        let (project, things) = (farm.content.projects.get(id)?, &farm.world.things);
        Some(match what {
            OfProject::Built => things.built(id).of_all(project),
            OfProject::Steps => things.built(id).step.min(project.steps.len()) as f32,
            OfProject::Led => charge.lead.is_some().into(),
            OfProject::Mine => farm.world.players.contains(&charge.lead?).into(),
            OfProject::Open => charge.is_open.into(),
            OfProject::Lacks => things.lacks(id, &farm.content).is_some().into(),
        })
    }

    pub(super) fn finished_floors(self) -> usize {
        let floors = self.snapshot.content.floors.iter();
        floors.filter(|(id, _)| self.of_project(OfProject::Built, id.cast()) == Some(1.0)).count()
    }
}
