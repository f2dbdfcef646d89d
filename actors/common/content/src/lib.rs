//! The schemas of `config/`, their loading and their checks.
//!
//! A file that only one actor reads has its schema in that actor, which loads it with
//! [`Content::read`].

mod animals;
mod building;
mod cast;
mod catalog;
mod error;
mod events;
mod festival;
mod files;
mod floors;
mod forestry;
mod grounds;
mod items;
pub mod json;
mod label;
mod old_tree;
mod places;
mod plot;
mod projects;
mod scene;
mod side_jobs;
pub mod site;
mod stock;
pub mod story;
mod tags;
mod talk;
mod tasks;
mod texts;
mod things;
mod time;

use std::path::Path;
use std::sync::Arc;

use serde::de::DeserializeOwned;

pub use animals::{Animal, AnimalPose, AnimalShape, AnimalStart, Fauna, Habit, Species};
pub use building::{BuildingRules, Milling};
pub use cast::{Bond, Member, Trait, Traits};
pub use catalog::{Catalog, Id, unknown_name};
pub use error::{ContentError, Fault, between, require, span_between};
pub use events::EventKind;
pub use festival::{Aspect, Gripe, Provision};
pub use files::Files;
pub use floors::{Floor, MusicStyle};
pub use forestry::{Forestry, Penalty};
pub use grounds::{Facility, Grounds, Misfit, Plan, Row};
pub use items::{
    Assembly, Burner, Carry, Feed, Food, Form, ItemKind, Labour, Liquid, Material, Nozzle, Phase,
    Rack, Tag, Vessel, Working,
};
pub use items::{Canopy, Dye, Garment, Gust, Make, Opens, Portal, Sweep, Wearing};
pub use items::{Ladder, LadderVerb, Opening};
pub use label::Label;
pub use old_tree::{Felling, Ripping, Roping, TreeGauge, TreeJob, TreeMark, TreeOrder};
pub use plot::Plot;
pub use projects::{Project, ProjectStep};
pub use scene::{Business, Camera, Entrance, Gathering, Layout, MOST_GUESTS, Scene, Sky};
pub use side_jobs::{Crop, Haunt, SideJobs, Snails};
pub use site::Site;
pub use stock::{Lot, Stocked, Whither};
pub use tags::TAGS;
pub use talk::{
    Answer, Blank, Gesture, Impression, Line, Lines, Occasion, Page, Topic, Volume, When,
};
pub use tasks::{Blade, Cutting};
pub use tasks::{
    Button, Choice, Circumstance, Cue, Footing, Haul, Movement, Repose, Rhythm, Skill, Task, Verb,
};
pub use tasks::{Passing, Smoking};
pub use tasks::{Pouring, Repair, Source, Tapping, Whereto};
pub use texts::Texts;
pub use things::{Access, Climb, Gait, Held, Need, Part, Place, Pose, ThingKind, Use};
pub use time::{Span, Time};

/// Everything in `config/` that several actors read, checked.
#[derive(Clone)]
pub struct Content {
    /// The one whose site this is.
    pub place: Id<Site>,
    pub site: Site,
    pub grounds: Grounds,
    /// That by which the site is [laid out](Self::laid_out), and the content before it was.
    pub plan: Plan,
    bare: Option<Arc<Content>>,
    pub things: Catalog<ThingKind>,
    pub uses: Catalog<Use>,
    pub items: Catalog<ItemKind>,
    pub liquids: Catalog<Liquid>,
    pub tasks: Catalog<Task>,
    pub stock: Catalog<Lot>,
    pub forestry: Forestry,
    pub old_tree: Felling,
    pub side_jobs: SideJobs,
    pub floors: Catalog<Floor>,
    pub projects: Catalog<Project>,
    pub building: BuildingRules,
    pub cast: Catalog<Member>,
    pub talk: Catalog<Topic>,
    pub fauna: Fauna,
    pub scenes: Catalog<Scene>,
    pub texts: Texts,
    pub story: story::Book,
    /// Of `places/`.
    other_sites: Arc<Catalog<Site>>,
    elsewhere: Vec<Arc<Content>>,
    files: Files,
}

impl Content {
    /// The built-in files, with those in `overlay` laid over them.
    pub fn load(overlay: Option<&Path>) -> Result<Self, ContentError> {
        let files = Files::new(overlay)?;
        let story = story::Book::load(&files)?;
        let talk: Catalog<Topic> = files.read_tables("talk")?;
        let talk = talk.iter().map(|(id, topic)| (id, topic.clone())).chain(story.topics());
        let (talk, mut spoken) = Lines::keyed(&talk.collect());
        spoken.append(&mut story.texts());
        let mut content = Self {
            place: Site::farm(),
            elsewhere: Vec::new(),
            story,
            talk,
            site: files.read("site.json")?,
            grounds: files.read("grounds.json")?,
            plan: Plan::default(),
            bare: None,
            other_sites: Arc::new(files.read_folder("places")?),
            things: files.read_merged("things.json")?,
            uses: files.read_merged("uses.json")?,
            items: files.read_tables("items")?,
            liquids: files.read_merged("liquids.json")?,
            tasks: files.read_tables("tasks")?,
            stock: files.read_folder("stock")?,
            forestry: files.read("forestry.json")?,
            old_tree: files.read("tuning/old_tree.json")?,
            side_jobs: files.read("side_jobs.json")?,
            floors: files.read("floors.json")?,
            building: files.read("tuning/building.json")?,
            projects: files.read_merged("projects.json")?,
            cast: files.read_folder("cast")?,
            fauna: files.read("animals.json")?,
            scenes: files.read_folder("scenes")?,
            texts: Texts::load(&files, spoken)?,
            files,
        };
        content.check()?;
        content.scenes = Scene::with_their_casts(&content.scenes);
        content.elsewhere = content.of_the_other_places();
        Ok(content)
    }

    /// Reads a file whose schema an actor keeps, and holds it to that actor's `check`.
    pub fn read<T: DeserializeOwned>(
        &self,
        file: &str,
        check: impl FnOnce(&T) -> Result<(), Fault>,
    ) -> Result<T, ContentError> {
        let value = self.files.read(file)?;
        self.blame(file, check(&value))?;
        Ok(value)
    }

    /// The same for each file of a folder, named after its stem.
    pub fn read_folder<T: DeserializeOwned>(
        &self,
        folder: &str,
        check: impl Fn(&T) -> Result<(), Fault>,
    ) -> Result<Catalog<T>, ContentError> {
        let entries = self.files.read_folder(folder)?;
        self.check_folder(folder, &entries, check)?;
        Ok(entries)
    }

    /// Names the file that a check's fault lies in.
    pub fn blame<T>(&self, file: &str, checked: Result<T, Fault>) -> Result<T, ContentError> {
        checked.map_err(|fault| ContentError { file: self.files.describe(file), fault })
    }

    fn check(&self) -> Result<(), ContentError> {
        self.blame("uses.json", self.uses.check(Use::check))?;
        self.blame("things.json", self.things.check(|kind| kind.check(self)))?;
        self.blame("liquids.json", self.liquids.check(Liquid::check))?;
        self.check_tables("items", &self.items, |kind| kind.check(self))?;
        self.check_tables("tasks", &self.tasks, |task| task.check(self))?;
        self.check_folder("stock", &self.stock, |lot| lot.check(self))?;
        self.blame("forestry.json", self.forestry.check(self))?;
        self.blame("tuning/old_tree.json", self.old_tree.check(self))?;
        self.blame("side_jobs.json", self.side_jobs.check(self))?;
        self.blame("floors.json", self.floors.check(Floor::check))?;
        self.blame("tuning/building.json", self.building.check(self))?;
        self.blame("projects.json", Project::check_all(self))?;
        self.blame("site.json", self.site.check(self))?;
        self.blame("grounds.json", self.grounds.check(self))?;
        self.check_other_sites()?;
        self.blame("animals.json", self.fauna.check(self))?;
        self.check_folder("cast", &self.cast, |member| member.check(self))?;
        self.story.check(self)?;
        self.check_tables("talk", &self.talk, |topic| topic.check(self))?;
        self.vouched_scenes().try_for_each(|(name, scene)| self.check_scene(name, scene))
    }

    /// The scenes that must fit the site. A built-in one need not fit a user's site until it is played.
    pub fn vouched_scenes(&self) -> impl Iterator<Item = (Id<Scene>, &Scene)> {
        let is_own = |file: &str| self.files.is_laid_over(file);
        self.scenes
            .iter()
            .filter(move |(name, _)| !is_own("site.json") || is_own(&format!("scenes/{name}.json")))
    }

    pub fn check_scene(&self, name: Id<Scene>, scene: &Scene) -> Result<(), ContentError> {
        let file = format!("scenes/{name}.json");
        // A built-in scene does without the animals that a user has taken out.
        if self.files.is_laid_over(&file) || !self.files.is_laid_over("animals.json") {
            self.blame(&file, self.fauna.check_starts(&scene.animals))?;
        }
        // The same goes for a fire or a course.
        if self.files.is_laid_over(&file) {
            self.blame(&file, scene.cast.iter().try_for_each(|it| it.check_business(self)))?;
        }
        self.blame(&file, scene.check(self))
    }

    /// Holds each entry of a folder of tables to a check, and names the file that a fault lies in.
    pub fn check_tables<T>(
        &self,
        folder: &str,
        entries: &Catalog<T>,
        check: impl Fn(&T) -> Result<(), Fault>,
    ) -> Result<(), ContentError> {
        entries.iter().try_for_each(|(id, entry)| self.blame_entry(folder, id.name(), check(entry)))
    }

    pub fn blame_entry(
        &self,
        folder: &str,
        name: &str,
        checked: Result<(), Fault>,
    ) -> Result<(), ContentError> {
        checked.map_err(|fault| ContentError {
            file: self.files.describe(&self.files.table_with(folder, name)),
            fault: fault.within(name),
        })
    }

    pub fn check_folder<T>(
        &self,
        folder: &str,
        entries: &Catalog<T>,
        check: impl Fn(&T) -> Result<(), Fault>,
    ) -> Result<(), ContentError> {
        entries
            .iter()
            .try_for_each(|(id, it)| self.blame(&format!("{folder}/{id}.json"), check(it)))
    }
}
