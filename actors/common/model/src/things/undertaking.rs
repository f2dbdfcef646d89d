//! A project that is under way, and the material that it has and needs.

use content::{Content, Id, ItemKind, Project, ProjectStep};
use glam::Vec3Swizzles;

use super::{Built, Item, ItemId, Place, Things};

#[derive(Clone, Copy)]
pub struct Undertaking<'a> {
    pub id: Id<Project>,
    pub project: &'a Project,
    pub built: Built,
    pub step_name: Id<ProjectStep>,
    pub step: &'a ProjectStep,
    things: &'a Things,
    content: &'a Content,
}

impl Item {
    /// Whether it is a log that can be built with, or sawn up.
    pub fn is_timber(&self, content: &Content) -> bool {
        let (rules, (shortest, longest)) = (&content.building, content.building.log_lengths);
        self.kind == content.forestry.pieces.log
            && (shortest..=longest).contains(&self.size.y)
            && self.size.x >= rules.thinnest_log
            && self.kilos <= rules.heaviest_log
    }
}

impl Things {
    /// In metres.
    pub const BY_A_TRESTLE: f32 = 3.5;

    /// None once it is finished.
    pub fn undertaking<'a>(
        &'a self,
        id: Id<Project>,
        content: &'a Content,
    ) -> Option<Undertaking<'a>> {
        let (project, built) = (content.projects.get(id)?, self.built(id));
        let (step_name, step) = built.next(project)?;
        Some(Undertaking { id, project, built, step_name, step, things: self, content })
    }

    /// All that are unfinished, open or not. Without a story it costs nothing.
    pub fn undertakings<'a>(
        &'a self,
        content: &'a Content,
    ) -> impl Iterator<Item = Undertaking<'a>> {
        self.projects.keys().filter_map(|id| self.undertaking(*id, content))
    }

    /// All of a kind that is fit to build with, wherever it is.
    pub fn material<'a>(
        &'a self,
        kind: Id<ItemKind>,
        content: &'a Content,
    ) -> impl Iterator<Item = (ItemId, &'a Item)> {
        let is_a_log = kind == content.forestry.pieces.log;
        self.items.of_kind(kind).filter(move |(_, it)| !is_a_log || it.is_timber(content))
    }

    /// Of that, what does not lie by a step that is going to use it.
    pub fn spare<'a>(
        &'a self,
        kind: Id<ItemKind>,
        content: &'a Content,
    ) -> impl Iterator<Item = (ItemId, &'a Item)> {
        let kept = self.undertakings(content).flat_map(|it| it.stock(kind).take(it.needs(kind)));
        let kept = Vec::from_iter(kept);
        self.material(kind, content).filter(move |it| !kept.contains(&it.0))
    }

    /// The log that is on a trestle, or else the nearest that could be lifted onto it.
    pub fn log_at<'a>(
        &'a self,
        trestle: ItemId,
        content: &'a Content,
    ) -> Option<(ItemId, &'a Item)> {
        let at = self.items.get(trestle)?.place.placement()?.at;
        let away = |item: &Item| item.place.placement().map_or(f32::MAX, |it| it.at.distance(at));
        self.items.inside(trestle).next().or_else(|| {
            let logs = self.spare(content.forestry.pieces.log, content);
            let near = logs.filter(|it| away(it.1) < Self::BY_A_TRESTLE && !self.is_in_use(it.0));
            near.min_by_key(|it| (1e2 * away(it.1)) as u32)
        })
    }

    /// What a project's step waits for, and only the shop has.
    pub fn lacks(&self, project: Id<Project>, content: &Content) -> Option<Id<ItemKind>> {
        let mut missing = self.undertaking(project, content)?.missing();
        missing.find(|kind| {
            content.items[*kind].tags.iter().any(|it| it.name() == "bought")
                && self.spare(*kind, content).next().is_none()
        })
    }
}

impl<'a> Undertaking<'a> {
    /// What lies by it, of a kind.
    pub fn stock(self, kind: Id<ItemKind>) -> impl Iterator<Item = ItemId> {
        let lies_by = move |(id, item): &(ItemId, &Item)| {
            matches!(item.place, Place::Loose { placement, .. } if self.project.is_by(placement.at.xz()))
                && !self.things.links.contains_key(id)
        };
        self.things.material(kind, self.content).filter(lies_by).map(|it| it.0)
    }

    /// How many its step has yet to use up.
    pub fn needs(self, kind: Id<ItemKind>) -> usize {
        self.step.left(self.built.share).find(|it| it.0 == kind).map_or(0, |it| it.1)
    }

    fn following(self) -> impl Iterator<Item = (Id<ItemKind>, usize)> {
        self.project.steps.values().skip(self.built.step + 1).take(1).flat_map(|it| it.left(0.0))
    }

    /// The same, with those of the step after it.
    pub fn needs_soon(self, kind: Id<ItemKind>) -> usize {
        self.needs(kind) + self.following().find(|it| it.0 == kind).map_or(0, |it| it.1)
    }

    /// Those of both steps, its own first. One may come twice.
    pub fn kinds(self) -> impl Iterator<Item = Id<ItemKind>> {
        self.step.left(self.built.share).chain(self.following()).map(|it| it.0)
    }

    /// How many of each kind are yet to be brought for its step.
    pub fn shortfall(self) -> impl Iterator<Item = (Id<ItemKind>, usize)> {
        let short =
            move |(kind, left): (_, usize)| (kind, left.saturating_sub(self.stock(kind).count()));
        self.step.left(self.built.share).map(short).filter(|it| it.1 > 0)
    }

    /// The kinds without one of which the work stands still.
    pub fn missing(self) -> impl Iterator<Item = Id<ItemKind>> {
        let needed = self.step.left(self.built.share).filter(|it| it.1 > 0).map(|it| it.0);
        needed.filter(move |kind| self.stock(*kind).next().is_none())
    }

    pub fn is_ready(self) -> bool {
        self.missing().next().is_none()
    }

    /// What lies about elsewhere of a kind, and may be brought to it.
    pub fn supplies(self, kind: Id<ItemKind>) -> impl Iterator<Item = (ItemId, &'a Item)> {
        self.things.spare(kind, self.content).filter(move |(_, item)| {
            matches!(item.place, Place::Loose { placement, .. } if !self.project.is_by(placement.at.xz()))
        })
    }
}
