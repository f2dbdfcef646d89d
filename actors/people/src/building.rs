//! What the behaviours of the job `building` share: which project somebody turns to.

pub mod morale;
pub mod timber;

use content::{Id, Label, Project};
use glam::{Vec2, Vec3Swizzles};
use model::{About, Pace, Rolls, Tick, Undertaking};

use crate::claims::Claim;
use crate::notes;
use crate::situation::Situation;
use crate::steps::{Chore, spots};

pub const JOB: &str = "building";
/// The note of the project that they last worked on, and the seconds for which it holds them.
const THEIRS: (&str, f32) = ("their_project", 900.0);
/// How much any project appeals, and what is added: if they lead it, if it has a lead, if that one
/// has asked them, if they were last at it, and by their own taste.
const APPEAL: f32 = 0.6;
const LEADING: f32 = 0.8;
const LED: f32 = 0.35;
const COMPANY: f32 = 0.35;
const ASKED: f32 = 0.6;
const FAMILIAR: f32 = 0.2;
const TASTE: f32 = 0.2;
/// What it takes that it is all but finished, so that none falls far behind.
const AHEAD: f32 = 0.3;
/// With less urge than this it draws nobody who has not been asked.
const LEAST_URGE: f32 = 0.2;
/// The metres of walking that take 1 from it.
const TOO_FAR: f32 = 450.0;
/// Metres from a project within which somebody works on it.
const AT_IT: f32 = 3.0;

impl<'a> Situation<'a> {
    /// It costs next to nothing without a story.
    pub fn is_building_time(&self) -> bool {
        self.snapshot.open_projects().next().is_some()
    }

    /// None once it is finished.
    pub fn undertaking(&self, id: Id<Project>) -> Option<Undertaking<'a>> {
        self.things().undertaking(id, self.content())
    }

    pub fn leads(&self, id: Id<Project>) -> bool {
        self.snapshot.story.tale.charge(id).lead == Some(self.who)
    }

    /// How much they are drawn to something for a project that takes a walk of so many metres.
    pub fn appeal(&self, id: Id<Project>, metres: f32) -> f32 {
        let charge = self.snapshot.story.tale.charge(id);
        let asker = self.noted(notes::DUTY).and_then(|it| it.person);
        let pulls = [
            (self.leads(id), LEADING),
            (charge.lead.is_some(), LED),
            (self.is_a_player_at_work_on(id), COMPANY),
            (asker.is_some() && asker == charge.lead, ASKED),
            (self.has_noted(THEIRS.0, id.name()), FAMILIAR),
        ];
        let pull: f32 = pulls.into_iter().filter(|it| it.0).map(|it| it.1).sum();
        let taste = self.snapshot.dice.rolls(Tick(0), self.who.0, id.name()).share();
        let built = self.undertaking(id).map_or(0.0, |it| it.built.of_all(it.project));
        let appeal = (APPEAL + pull + TASTE * taste - AHEAD * built - metres / TOO_FAR).max(0.1);
        if charge.urge < LEAST_URGE && asker.is_none() { f32::MIN } else { charge.urge * appeal }
    }

    fn is_a_player_at_work_on(&self, id: Id<Project>) -> bool {
        let players =
            self.snapshot.world.players.iter().filter(|it| self.things().works.contains_key(*it));
        let mut places = players.filter_map(|who| Some(self.body_of(*who)?.at()));
        self.content()
            .projects
            .get(id)
            .is_some_and(|it| places.any(|at| it.edge(at).distance(at) < AT_IT))
    }

    pub fn take_to(&mut self, id: Id<Project>) {
        self.forget(THEIRS.0);
        self.note(THEIRS.0, About::name(id.name()), THEIRS.1);
    }

    /// How many others have one of the first `most` like parts of a project.
    pub fn others_with(&self, what: &'static str, id: Id<Project>, most: u32) -> usize {
        (0..most).filter(|number| !self.is_free(self.part_of(what, id, *number))).count()
    }

    pub fn part_of(&self, what: &'static str, id: Id<Project>, number: u32) -> Claim {
        let position = self.content().projects.position(id).unwrap_or_default() as u32;
        Claim::Part(Label(what), position * Project::PLACES + number)
    }

    /// The metres by way of one point to another.
    pub fn way_over(&self, first: Vec2, last: Vec2) -> f32 {
        self.body.at().distance(first) + first.distance(last)
    }

    /// Open ground near a point, on which nothing lies yet if there is any such.
    pub fn room_near(&self, middle: Vec2, metres: f32) -> Vec2 {
        /// Metres between two things that are laid down.
        const APART: f32 = 0.6;
        let is_bare = |at: &Vec2| {
            let near = self.items().near(*at, APART).into_iter();
            let mut sizes = near.filter_map(|(_, it)| Some((it.place.placement()?, it.size)));
            sizes.all(|(placement, size)| placement.footprint(size).distance(*at) > APART / 2.0)
        };
        let spots = verbs::room::spiral(metres / 6.0).map(|step| middle + step);
        let mut open = spots.filter(|it| self.space().is_open(*it, 0.2));
        open.find(is_bare).unwrap_or(middle)
    }

    /// Walks over, and sets down what is in a hand within so many metres of a point.
    pub fn lay_down(&self, id: model::ItemId, middle: Vec2, metres: f32) -> Option<Chore> {
        /// Metres from which they look for the very place.
        const IN_SIGHT: f32 = 9.0;
        if self.body.at().distance(middle) > IN_SIGHT {
            return Some(Chore::walk(middle, IN_SIGHT / 2.0, Pace::Walk));
        }
        let at = self.space().on_floor(self.room_near(middle, metres));
        let is_left =
            self.items().in_hand(self.who, model::Hand::Left).is_some_and(|it| it.0 == id);
        let hand = if is_left { model::Hand::Left } else { model::Hand::Right };
        let put = Chore::task("put_from_hand").with(hand).at(at);
        Some(put.standing_at(spots::beside(at.xz(), false, self)?).into())
    }
}
