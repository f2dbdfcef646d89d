//! Minds: needs, moods, choices and talk.
//!
//! Behaviour has four layers: uses in data, [`behaviours`], the [`steps`] that they share, and the
//! world's verbs. A mind reads the snapshot, and writes only itself and its outbox.

mod amenities;
mod animals;
mod attention;
mod awareness;
mod batches;
mod behaviour;
mod behaviours;
mod building;
mod casualties;
mod cells;
mod chooser;
mod circles;
mod claims;
mod company;
mod consent;
mod experience;
mod feelings;
mod find;
mod heavy_work;
mod helping;
mod identity;
mod inspection;
mod jobs;
mod lending;
mod living;
mod mail;
mod memory;
mod mind;
mod needs;
mod news;
mod notes;
mod ranking;
mod reaction;
mod reactions;
mod recollections;
mod register;
mod relations;
mod scene;
mod shown;
mod side_jobs;
mod situation;
mod steps;
mod talk;
mod travel;
mod tuning;
mod warmth;
mod woodwork;

use std::collections::BTreeMap;
use std::sync::Arc;

use content::{Catalog, Content, ContentError, Fault, Id, Scene, Topic, unknown_name};
use model::festival::Guestbook;
use model::{
    Activity, Allowed, Clock, Outbox, PeopleMail, PeopleView, PersonId, Roster, Snapshot, WorldView,
};
use runtime::{Actor, Pool};
use serde::{Deserialize, Serialize};

pub use inspection::Inspection;
pub use travel::Traveller;

use amenities::Amenities;
use animals::AnimalMinds;
use mind::Mind;
use shown::Shown;
use situation::Surroundings;
use talk::Talk;
use tuning::Tuning;

pub struct People {
    content: Arc<Content>,
    tuning: Tuning,
    amenities: Amenities,
    pool: Pool,
    state: State,
    shown: Shown,
    /// The players and the crew.
    cast: Vec<PersonId>,
    tally: Tally,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct State {
    minds: Roster<Mind>,
    #[serde(default)]
    animals: AnimalMinds,
    #[serde(default)]
    talk: Talk,
    #[serde(default)]
    allowed: Allowed,
    #[serde(default)]
    awareness: awareness::Awareness,
    #[serde(default)]
    guestbook: Guestbook,
    /// What an awareness team adds just now.
    #[serde(default)]
    vigilance: f32,
}

/// Since this actor was made.
#[derive(Clone, Default, Serialize)]
pub struct Tally {
    /// How often each was begun, those under way then included.
    pub activities: BTreeMap<Id<Activity>, u64>,
    /// How often each was brought up.
    pub topics: BTreeMap<Id<Topic>, u64>,
}

impl Tally {
    pub fn add(&mut self, other: &Self) {
        other.activities.iter().for_each(|(id, it)| *self.activities.entry(*id).or_default() += it);
        other.topics.iter().for_each(|(id, it)| *self.topics.entry(*id).or_default() += it);
    }
}

/// Each behaviour's name, and a line on it.
pub fn behaviours() -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
    behaviours::LIST.iter().map(|nature| (nature.name.0, nature.about))
}

pub fn check(content: &Content) -> Result<(), ContentError> {
    Tuning::load(content)?;
    check_cast(content)
}

pub fn check_town(content: &Content) -> Result<(), ContentError> {
    let (known, towns) = (behaviours().map(|(name, _)| name), content.site.town.iter());
    let stray =
        towns.flat_map(|it| &it.behaviours).find(|name| known.clone().all(|it| it != *name));
    let fault = stray.map(|it| Fault::new("town.behaviours", unknown_name("behaviour", it, known)));
    content.blame(&content.site_file(), fault.map_or(Ok(()), Err))
}

fn check_cast(content: &Content) -> Result<(), ContentError> {
    let all_known = |field, levels: &Catalog<f32>, known: &[&'static str]| {
        let stray = levels.iter().map(|it| it.0.name()).find(|name| !known.contains(name));
        let problem = stray.map(|name| unknown_name("name", name, known.iter().copied()));
        problem.map_or(Ok(()), |problem| Err(Fault::new(field, problem)))
    };
    let names = Vec::from_iter(behaviours().map(|(name, _)| name));
    content.check_folder("cast", &content.cast, |member| {
        all_known("likes", &member.likes, jobs::ALL)?;
        all_known("habits", &member.habits, &names)
    })
}

impl People {
    pub fn new(content: Arc<Content>, pool: Pool, mut state: State) -> Result<Self, ContentError> {
        check_cast(&content)?;
        let minds = std::mem::take(&mut state.minds);
        let mut people = Self {
            tuning: Tuning::load(&content)?,
            amenities: Amenities::default(),
            shown: Shown::new(&content),
            cast: Vec::new(),
            tally: Tally::default(),
            content,
            pool,
            state,
        };
        for (who, mind) in Vec::from(minds) {
            mind.activities().for_each(|name| people.count(name));
            people.add(who, mind);
        }
        Ok(people)
    }

    /// A mind for each body that the world has made for the scene.
    pub fn of_scene(
        content: Arc<Content>,
        pool: Pool,
        scene: &Scene,
        world: &WorldView,
        clock: Clock,
    ) -> Result<Self, ContentError> {
        let minds = scene::minds(scene, &content, &Tuning::load(&content)?, world, clock);
        let animals = AnimalMinds::of_scene(scene);
        Self::new(content, pool, State { minds, animals, ..State::default() })
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn inspect(&self, who: PersonId, snapshot: &Snapshot) -> Option<Inspection> {
        let amenities = &mut Amenities::default();
        amenities.follow(snapshot, &self.shown.callers);
        let around = self.shown.surroundings(snapshot, &self.tuning, amenities, &self.state.talk);
        Inspection::of(who, self.state.minds.get(who)?, around)
    }

    fn add(&mut self, who: PersonId, mut mind: Mind) {
        mind.recall_traits(&self.content);
        self.shown.show(who, Some(mind.showing()), &self.content);
        if !mind.identity.role.is_a_guest() {
            self.cast.insert(self.cast.partition_point(|other| *other < who), who);
        }
        self.state.minds.insert(who, mind);
    }

    fn count(&mut self, activity: Id<Activity>) {
        *self.tally.activities.entry(activity).or_default() += 1;
    }
}

impl Actor for People {
    const NAME: &'static str = "people";
    type Snapshot = Snapshot;
    type Mail = PeopleMail;
    type Outbox = Outbox;
    type View = PeopleView;
    type State = State;

    fn step(&mut self, snapshot: &Snapshot, inbox: &[PeopleMail], outbox: &mut Outbox) {
        runtime::zone!("people");
        inbox.iter().for_each(|mail| self.read(*mail, snapshot, outbox));
        self.listen(snapshot);
        self.amenities.follow(snapshot, &self.shown.callers);
        self.state.awareness.drift(snapshot);
        self.state.vigilance = awareness::of_the_team(snapshot);
        self.state.animals.think(snapshot, outbox);
        let around = Surroundings {
            spectacles: &attention::spectacles(&snapshot.world),
            ..self.shown.surroundings(snapshot, &self.tuning, &self.amenities, &self.state.talk)
        };
        for thoughts in batches::think(&mut self.state.minds, around, &self.pool) {
            outbox.append(thoughts.outbox);
            thoughts.begun.into_iter().for_each(|activity| self.count(activity));
            for entry in thoughts.entries {
                self.state.guestbook.enter(entry, snapshot.clock.tick);
            }
            for (who, showing) in thoughts.showings {
                self.shown.show(who, Some(showing), &self.content);
            }
            for (who, said) in thoughts.said {
                self.speak(who, said, snapshot, outbox);
            }
        }
        self.follow_dialogues(snapshot);
    }

    fn view(&self, spare: Option<PeopleView>) -> PeopleView {
        let mut view = spare.unwrap_or_default();
        view.doings.clone_from(&self.shown.doings);
        view.headcounts.clone_from(&self.shown.headcounts);
        view.speech.clone_from(&self.state.talk.speech);
        view.dialogues.clone_from(&self.state.talk.dialogues);
        view.allowed = self.state.allowed;
        view.awareness = (self.state.awareness.0 + self.state.vigilance).min(1.0);
        view.guestbook = self.state.guestbook.clone();
        view.portraits.clear();
        for (who, mind) in
            self.cast.iter().filter_map(|who| Some((*who, self.state.minds.get(*who)?)))
        {
            view.portraits.insert(who, mind.portrait());
        }
        view
    }

    fn state(&self) -> State {
        self.state.clone()
    }
}
