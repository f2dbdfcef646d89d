//! Minds: needs, moods and choices.
//!
//! Behaviour has four layers: uses in data, [`behaviours`], the [`steps`] that they share, and the
//! world's verbs. A mind reads the snapshot, and writes only itself and its outbox.

mod amenities;
mod animals;
mod attention;
mod batches;
mod behaviour;
mod behaviours;
mod chooser;
mod circles;
mod feelings;
mod identity;
mod inspection;
mod memory;
mod mind;
mod needs;
mod scene;
mod situation;
mod steps;
mod tuning;

use std::collections::BTreeMap;
use std::sync::Arc;

use content::{Content, ContentError, Id, Scene};
use model::{
    Activity, Clock, Doing, Outbox, PeopleMail, PeopleView, PersonId, Roster, Snapshot, WorldView,
};
use runtime::{Actor, Pool};
use serde::{Deserialize, Serialize};

pub use behaviours::LIST as BEHAVIOURS;
pub use inspection::Inspection;

use amenities::Amenities;
use animals::AnimalMinds;
use circles::Circles;
use identity::Identity;
use mind::Mind;
use situation::Surroundings;
use tuning::Tuning;

pub struct People {
    content: Arc<Content>,
    tuning: Tuning,
    amenities: Amenities,
    circles: Circles,
    pool: Pool,
    state: State,
    /// Kept in step with the minds, so that a tick touches only those who think.
    shown: PeopleView,
    players: Vec<PersonId>,
    begun: BTreeMap<Id<Activity>, u64>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct State {
    minds: Roster<Mind>,
    #[serde(default)]
    animals: AnimalMinds,
}

pub fn check(content: &Content) -> Result<(), ContentError> {
    Tuning::load(content).map(drop)
}

impl People {
    pub fn new(content: Arc<Content>, pool: Pool, state: State) -> Result<Self, ContentError> {
        let shown =
            PeopleView { headcounts: vec![0; content.site.zones.len()], ..PeopleView::default() };
        let mut people = Self {
            tuning: Tuning::load(&content)?,
            amenities: Amenities::default(),
            circles: Circles::default(),
            content,
            pool,
            state: State { animals: state.animals, ..State::default() },
            shown,
            players: Vec::new(),
            begun: BTreeMap::new(),
        };
        for (who, mind) in Vec::from(state.minds) {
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
        Self::new(content, pool, State { minds, animals: AnimalMinds::of_scene(scene) })
    }

    /// How often each activity was begun since this actor was made, those under way then included.
    pub fn activities_begun(&self) -> &BTreeMap<Id<Activity>, u64> {
        &self.begun
    }

    pub fn inspect(&self, who: PersonId, snapshot: &Snapshot) -> Option<Inspection> {
        let amenities = &Amenities::new(&snapshot.content, &snapshot.world.space);
        let around = Surroundings {
            snapshot,
            tuning: &self.tuning,
            circles: &self.circles,
            amenities,
            spectacles: &[],
        };
        Inspection::of(who, self.state.minds.get(who)?, around)
    }

    fn add(&mut self, who: PersonId, mind: Mind) {
        self.show(who, Some(mind.doing()));
        self.players.extend((!mind.identity.has_a_chooser()).then_some(who));
        self.state.minds.insert(who, mind);
    }

    fn count(&mut self, activity: Id<Activity>) {
        *self.begun.entry(activity).or_default() += 1;
    }

    fn show(&mut self, who: PersonId, doing: Option<Doing>) {
        let before = self.shown.doings.get(who).and_then(|doing| doing.zone);
        let after = doing.and_then(|doing| doing.zone);
        for (zone, change) in [(before, -1), (after, 1)].into_iter().filter(|_| before != after) {
            if let Some(position) = zone.and_then(|zone| self.content.site.zones.position(zone)) {
                let count = &mut self.shown.headcounts[position];
                *count = count.saturating_add_signed(change);
            }
        }
        let circles = [self.shown.doings.get(who).copied(), doing].map(|it| it?.circle);
        if circles[0] != circles[1] {
            circles[0].into_iter().for_each(|circle| self.circles.leave(circle, who));
            circles[1].into_iter().for_each(|circle| self.circles.join(circle, who));
        }
        match doing {
            Some(doing) => self.shown.doings.insert(who, doing),
            None => drop(self.shown.doings.remove(who)),
        }
    }

    fn read(&mut self, mail: PeopleMail, clock: Clock) {
        let mut tell = |who, news: &dyn Fn(&mut Mind)| {
            if let Some(mind) = self.state.minds.get_mut(who) {
                news(mind);
                mind.wake();
            }
        };
        match mail {
            PeopleMail::Wake(who) => tell(who, &|_| {}),
            PeopleMail::Refused(who, why) => tell(who, &|mind| mind.take_refusal(why)),
            PeopleMail::SetNeed(who, need, to) => tell(who, &|mind| mind.needs.set(need, to)),
            PeopleMail::SetDrunk(who, to) => tell(who, &|mind| mind.feelings.set_drunk(to)),
            PeopleMail::Feel(who, need, by) => tell(who, &|mind| mind.needs.change(need, by)),
            PeopleMail::Alcohol(who, dose) => tell(who, &|mind| mind.feelings.drink(dose)),
            PeopleMail::Arrived { who, persona, role } => {
                self.add(who, Mind::new(Identity::new(persona, role, &self.tuning), clock));
            }
            PeopleMail::Departed(who) => {
                self.state.minds.remove(who);
                self.show(who, None);
            }
        }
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
        inbox.iter().for_each(|mail| self.read(*mail, snapshot.clock));
        self.amenities.follow(snapshot);
        self.state.animals.think(snapshot, outbox);
        let around = Surroundings {
            snapshot,
            tuning: &self.tuning,
            circles: &self.circles,
            amenities: &self.amenities,
            spectacles: &attention::spectacles(&snapshot.world),
        };
        for thoughts in batches::think(&mut self.state.minds, around, &self.pool) {
            outbox.append(thoughts.outbox);
            thoughts.begun.into_iter().for_each(|activity| self.count(activity));
            thoughts.doings.into_iter().for_each(|(who, doing)| self.show(who, Some(doing)));
        }
    }

    fn view(&self, spare: Option<PeopleView>) -> PeopleView {
        let mut view = spare.unwrap_or_default();
        view.doings.clone_from(&self.shown.doings);
        view.headcounts.clone_from(&self.shown.headcounts);
        view.players_needs.clear();
        for (who, mind) in
            self.players.iter().filter_map(|who| Some((*who, self.state.minds.get(*who)?)))
        {
            view.players_needs.extend(mind.needs.levels().map(|(need, level)| (who, need, level)));
        }
        view
    }

    fn state(&self) -> State {
        self.state.clone()
    }
}
