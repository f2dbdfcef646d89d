//! What stands on the site, by how far the projects have got.

use content::site::Spell;
use content::{Content, Id, Project, Scene};
use imbl::OrdMap;

use super::{Built, Things};

/// All that decides what stands. It tells a reader whether to look again.
#[derive(Clone, PartialEq)]
pub struct Advance(OrdMap<Id<Project>, Built>, bool);

impl Advance {
    /// Tents come with the festival, and a finished site has nothing to take down.
    pub fn needs_another_site_than(&self, other: &Self) -> bool {
        (self.0.is_empty(), self.1) != (other.0.is_empty(), other.1)
    }
}

impl Built {
    /// The steps that stay when it is taken down.
    pub const CLEARED: usize = 1;

    /// With a share of all its steps done, as [`Self::of_all`] counts.
    pub fn up_to(self, share: f32, project: &Project) -> Self {
        // To a thousandth, so that three sevenths are three whole steps.
        let steps = (share * project.steps.len() as f32 * 1000.0).round() / 1000.0;
        Self { step: steps as usize, share: steps.fract(), ..self }
    }
}

impl Things {
    /// Whether all is built for good, as it is without a story.
    pub fn is_all_built(&self) -> bool {
        self.projects.is_empty() && !self.before_festival
    }

    pub fn advance(&self) -> Advance {
        Advance(self.projects.clone(), self.before_festival)
    }

    pub fn stands(&self, spell: Spell, content: &Content) -> bool {
        let built = spell.project.map_or(Built::FINISHED, |it| self.built(it));
        let project = spell.project.and_then(|it| content.projects.get(it));
        let done = |step: &str| project.map_or(1.0, |it| built.of_step(it, Id::new(step)));
        spell.variant.is_none_or(|it| it == built.variant % Project::VARIANTS)
            && spell.needs.is_none_or(|it| !self.lacks.contains(&it))
            && spell.holds(!self.before_festival, done)
    }

    /// Takes the site to where a scene begins. Without guests, the festival is yet to come.
    pub fn begin_building(&mut self, scene: &Scene, content: &Content) {
        if scene.story.is_none() && scene.built.is_none() {
            return;
        }
        self.before_festival = scene.story.is_some() || scene.guests == 0;
        for (id, project) in content.projects.iter() {
            let share = scene.built.as_ref().and_then(|it| it.get(id.cast()));
            self.projects.insert(id, Built::default().up_to(*share.unwrap_or(&0.0), project));
        }
    }
}
