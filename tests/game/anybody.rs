//! The verbs serve whoever asks. Here the test stands in for the mind of one of the crew.

use content::Id;
use entropie::{Game, Start};
use glam::{Vec2, Vec3, vec2, vec3};
use model::{Body, Deed, Goal, Item, Mail, Pace, PersonId, Place, Target, Travel, WorldMail};
use serde_json::json;
use space::PlantId;
use verbs::{Facts, Sighting};

/// No task or walk takes more ticks.
const PATIENCE: u32 = 30 * 90;
const ONE: PersonId = PersonId(1);
const OTHER: PersonId = PersonId(2);
const MEADOW: Vec2 = vec2(5.0, -24.0);

/// The farm without its minds.
struct Crew(Game);

impl Crew {
    fn new() -> Self {
        let actors = serde_json::from_value(json!(["world"])).unwrap();
        let scene = Some("day-off".into());
        Self(Game::start(&Start { scene, actors, inline: true, ..Start::default() }).unwrap())
    }

    fn facts(&self) -> Facts<'_> {
        Facts::of(self.0.snapshot())
    }

    fn body(&self) -> Body {
        *self.facts().bodies.get(ONE).unwrap()
    }

    fn post(&mut self, world: impl Into<Vec<WorldMail>>) {
        self.0.intervene(Mail { world: world.into(), ..Mail::default() }).unwrap();
    }

    #[track_caller]
    fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        let came = (0..PATIENCE).any(|_| self.0.tick().is_ok() && holds(self));
        assert!(came, "it never comes to that; they are at {}", self.body().feet);
    }

    fn stands_with(&mut self, kind: &str, at: Vec2) {
        self.post([WorldMail::Teleport(ONE, at), WorldMail::Give(ONE, Id::new(kind))]);
    }

    /// The newest of a kind.
    fn item(&self, kind: &str) -> (Option<Target>, Item) {
        let (id, item) = self.facts().items().of_kind(Id::new(kind)).last().unwrap();
        (Some(Target::Item(id)), item.clone())
    }

    #[track_caller]
    fn goal(&self, who: PersonId, name: &str, target: Option<Target>, at: Vec3) -> WorldMail {
        let task = &self.facts().content.tasks[Id::new(name)];
        let deed = self.facts().deed(who, Sighting { target, at }, |it| std::ptr::eq(it, task));
        let deed = deed.unwrap_or_else(|| panic!("{who} cannot {name}"));
        WorldMail::Goal(who, Goal::Work(Deed { keep_on: true, ..deed }))
    }

    /// With the button held, until it is over.
    #[track_caller]
    fn does(&mut self, name: &str, target: Option<Target>, at: Vec3) {
        self.post([self.goal(ONE, name, target, at)]);
        self.until(|it| it.facts().things.works.is_empty());
        self.until(|it| !it.facts().things.is_busy_with_a_ladder(ONE));
    }

    #[track_caller]
    fn does_to(&mut self, name: &str, kind: &str) {
        self.does(name, self.item(kind).0, self.body().feet + Vec3::Y);
    }

    #[track_caller]
    fn goes(&mut self, to: Vec2) {
        self.post([WorldMail::Goal(ONE, Goal::Go { to, within: 0.3, pace: Pace::Walk })]);
        self.until(|it| it.body().travel != Travel::Going);
        assert!(self.body().at().distance(to) < 0.6, "they are at {}", self.body().feet);
    }
}

#[test]
fn one_of_the_crew_fells_a_tree_and_walks_off() {
    let mut crew = Crew::new();
    crew.stands_with("axe", vec2(-10.4, -11.4));
    let is_near = |it: &&content::site::Plant| it.at.distance(crew.body().at()) < 1.5;
    let pine = PlantId::of(crew.facts().space.plants.iter().find(is_near).unwrap());
    crew.does("fell", Some(Target::Plant(pine)), crew.body().feet + Vec3::Y);
    assert!(crew.facts().things.felled.contains(&pine) && crew.item("felled_tree").1.kilos > 20.0);
    crew.goes(vec2(0.0, -5.0));
}

#[test]
fn one_of_the_crew_pitches_a_tent_sleeps_in_it_and_comes_out_when_sent() {
    let mut crew = Crew::new();
    crew.stands_with("packed_small_tent", MEADOW);
    crew.does("unpack_from_hand", None, vec3(MEADOW.x, 0.0, MEADOW.y - 1.0));
    let (_, tent) = crew.item("small_tent");
    assert!(tent.phases(crew.facts().content).all(|it| it.is_done()));
    crew.does_to("crawl_in", "small_tent");
    crew.until(|it| it.body().hidden && it.facts().things.sleep_of(ONE).is_some());
    crew.goes(vec2(10.0, -22.0));
    assert!(crew.facts().things.rests.is_empty());
}

#[test]
fn one_of_the_crew_sits_on_the_grass_and_gets_up_when_sent() {
    let mut crew = Crew::new();
    crew.post([WorldMail::Teleport(ONE, MEADOW)]);
    crew.does("sit_down", None, crew.body().feet);
    crew.until(|it| it.body().stance.pose.is_on_ground());
    crew.goes(vec2(10.0, -22.0));
    assert!(crew.facts().things.rests.is_empty() && !crew.body().stance.pose.is_on_ground());
}

#[test]
fn one_of_the_crew_climbs_onto_a_roof_and_comes_down_when_sent() {
    let mut crew = Crew::new();
    crew.stands_with("telescopic_ladder", vec2(10.0, -7.8));
    crew.does("lean_ladder", None, vec3(10.0, 1.5, -10.0));
    crew.does_to("climb_ladder", "telescopic_ladder");
    crew.does("climb_up", None, crew.body().feet);
    (0..90).for_each(|_| crew.0.tick().unwrap());
    assert!(crew.facts().space.roof_under(crew.body().feet).is_some());
    crew.goes(vec2(4.0, -3.0));
    assert!(crew.body().feet.y < 0.5 && crew.facts().things.links.is_empty());
}

#[test]
fn one_of_the_crew_lays_a_fire_lights_it_and_puts_it_out() {
    let mut crew = Crew::new();
    let is_lit = |crew: &Crew| crew.facts().things.burning().next().is_some();
    crew.stands_with("quarter", vec2(9.5, -2.6));
    crew.does_to("stoke", "fire");
    crew.does_to("light_fire", "fire");
    assert!(is_lit(&crew));
    for _ in 0..2 {
        crew.post([WorldMail::Give(ONE, Id::new("water_bottle"))]);
        crew.does_to("pour_on_fire", "fire");
        crew.post([WorldMail::Goal(ONE, Goal::EmptyHands)]);
    }
    assert!(!is_lit(&crew) && crew.facts().things.ablaze.is_empty());
}

#[test]
fn of_two_who_take_one_thing_in_one_tick_one_gets_it() {
    let mut crew = Crew::new();
    crew.stands_with("axe", MEADOW);
    crew.does("put", None, vec3(MEADOW.x, 0.0, MEADOW.y - 1.0));
    let (axe, lying) = crew.item("axe");
    let at = lying.place.placement().unwrap().at;
    let beside = |side: f32| vec2(at.x + 0.5 * side, at.z);
    crew.post([WorldMail::Teleport(ONE, beside(1.0)), WorldMail::Teleport(OTHER, beside(-1.0))]);
    crew.post([ONE, OTHER].map(|who| crew.goal(who, "take", axe, at)));
    crew.until(|it| matches!(it.item("axe").1.place, Place::Held(..)));
    let first = crew.item("axe").1.place;
    crew.until(|it| it.facts().things.works.is_empty());
    assert_eq!(crew.item("axe").1.place, first);
}
