//! `projects.json`: what the crew builds, step by step.

use glam::Vec2;
use serde::Deserialize;

use crate::Content;
use crate::catalog::Catalog;
use crate::error::{Fault, between, require};
use crate::plot::Plot;

/// `project.NAME` in the language file is its name.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Project {
    /// What it covers, near enough.
    pub plot: Plot,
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
}

impl Project {
    /// How many ways there are for a lead to have it look.
    pub const VARIANTS: u8 = 3;

    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        require(!self.steps.is_empty(), "steps", "hold at least one")?;
        self.steps.check(|step| step.check(content)).map_err(|fault| fault.within("steps"))
    }
}

impl ProjectStep {
    fn check(&self, content: &Content) -> Result<(), Fault> {
        self.needs.iter().try_for_each(|it| content.items.find(it.0.cast(), "needs").map(drop))?;
        between(self.seconds, "seconds", 1.0, 100_000.0)
    }
}
