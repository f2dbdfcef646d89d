//! The dog and the hens, through the real actors.

use content::site::Purpose;
use content::{AnimalPose, Gait, Held, Id, Sky};
use entropie::{Game, Start};
use glam::Vec2;
use model::{AnimalBody, Body, Command, Goal, Mail, PersonId, PlayerId, WorldMail};
use serde_json::json;

use crate::harness::{Home, project};

const PLAYER: PlayerId = PlayerId(0);
const YARD: Vec2 = Vec2::new(1.0, 14.0);

struct Farm(Game);

impl Farm {
    fn of(scene: &str, start: Start) -> Self {
        Self(Game::start(&Start { scene: Some(scene.into()), inline: true, ..start }).unwrap())
    }

    /// The yard with nobody in it but the player.
    fn at_hour(hour: f32) -> Self {
        let home = Home::new();
        let config = Some(home.casts("yard-morning", json!([])));
        Self::of(
            "yard-morning",
            Start { guests: Some(0), hour: Some(hour), config, ..Start::default() },
        )
    }

    fn animal(&self, name: &str) -> AnimalBody {
        *self.0.snapshot().world.animals.iter().find(|body| body.who == Id::new(name)).unwrap()
    }

    fn dog(&self) -> AnimalBody {
        self.animal("alice")
    }

    fn player(&self) -> (PersonId, Body) {
        self.0.snapshot().world.player(PLAYER).map(|(who, body)| (who, *body)).unwrap()
    }

    fn metres_apart(&self) -> f32 {
        self.dog().at().distance(self.player().1.at())
    }

    fn mail(&mut self, mail: WorldMail) {
        self.0.intervene(Mail { world: vec![mail], ..Mail::default() }).unwrap();
    }

    fn teleport(&mut self, to: Vec2) {
        self.mail(WorldMail::Teleport(self.player().0, to));
    }

    fn walk_to(&mut self, point: Vec2, gait: Gait) {
        self.mail(WorldMail::Command(PLAYER, Command::WalkTo { point, gait }));
    }

    /// In every tick, no animal may be in a wall, a thing or the water, or leap.
    #[track_caller]
    fn tick(&mut self) {
        self.0.tick().unwrap();
        let now = self.0.snapshot();
        for body in &now.world.animals {
            let ponds = &now.content.site.ponds;
            let is_dry = ponds.iter().all(|pond| pond.at.distance(body.at()) > pond.radius);
            let is_clear = now.world.space.is_open(body.at(), -0.06);
            assert!(is_dry && is_clear && body.speed() < 12.0, "{body:?}");
        }
    }

    #[track_caller]
    fn until(&mut self, seconds: u32, holds: impl Fn(&Self) -> bool) {
        for _ in 0..30 * seconds {
            self.tick();
            if holds(self) {
                return;
            }
        }
        panic!("not within {seconds} s: {:?}", self.dog());
    }

    #[track_caller]
    fn throughout(&mut self, seconds: u32, holds: impl Fn(&Self) -> bool) {
        for _ in 0..30 * seconds {
            self.tick();
            assert!(holds(self), "{:?} by {:?}", self.dog(), self.player().1.feet);
        }
    }
}

#[test]
fn the_dog_keeps_up_with_the_player_and_from_under_their_feet() {
    let mut farm = Farm::at_hour(10.0);
    let (indoors, by_the_pond) = (Vec2::new(24.0, 10.0), Vec2::new(74.0, 25.0));
    for (to, gait) in [(indoors, Gait::Walk), (by_the_pond, Gait::Jog), (YARD, Gait::Sprint)] {
        farm.walk_to(to, gait);
        while farm.player().1.travel == model::Travel::Going {
            farm.throughout(1, |farm| (0.3..7.0).contains(&farm.metres_apart()));
        }
        farm.until(8, |farm| farm.dog().pose == AnimalPose::Sit && farm.metres_apart() < 2.3);
        assert!((farm.dog().feet.y - farm.player().1.feet.y).abs() < 0.4, "at {to}");
    }
    assert!(farm.dog().winded > 0.0);
}

#[test]
fn she_comes_from_afar_when_called_and_the_hint_names_her() {
    let mut farm = Farm::at_hour(10.0);
    farm.teleport(Vec2::new(-60.0, -45.0));
    farm.throughout(5, |farm| farm.metres_apart() > 50.0);
    farm.0.command(PLAYER, Command::Call);
    farm.until(40, |farm| farm.metres_apart() < 1.3 && farm.dog().pose == AnimalPose::Sit);

    let (who, _) = farm.player();
    farm.mail(WorldMail::Goal(who, Goal::Face(farm.dog().at())));
    farm.until(2, |farm| client::hint(farm.0.snapshot(), PLAYER).starts_with("Alice, sitting"));
}

#[test]
fn she_begs_from_whoever_holds_food() {
    let mut farm = Farm::at_hour(10.0);
    farm.mail(WorldMail::Goal(farm.player().0, Goal::Hold(Some(Held::Food))));
    farm.until(80, |farm| farm.dog().pose == AnimalPose::Beg && farm.metres_apart() < 2.3);
}

#[test]
fn in_the_evening_she_lies_by_the_fire_and_at_night_all_sleep() {
    let mut farm = Farm::at_hour(21.5);
    farm.teleport(Vec2::new(-60.0, -45.0));
    let is_warm = |farm: &Farm| farm.dog().at().distance(Vec2::new(9.5, -1.0)) < 3.0;
    farm.until(90, |farm| farm.dog().pose == AnimalPose::Lie && is_warm(farm));
    farm.until(600, |farm| {
        let now = farm.0.snapshot();
        let is_in_bed = |body: &AnimalBody| {
            let home = now.content.fauna.animals[body.who].home;
            body.pose == AnimalPose::Sleep && body.at().distance(home) < 1.5
        };
        now.world.animals.iter().all(is_in_bed)
    });
}

#[test]
fn rain_drives_her_under_a_roof_where_she_shakes_herself() {
    let start = Start { guests: Some(0), weather: Some(Sky::Storm), ..Start::default() };
    let mut farm = Farm::of("festival-weekend", start);
    let is_covered = |farm: &Farm| farm.0.snapshot().world.space.is_covered(farm.dog().feet);
    farm.until(90, |farm| farm.dog().pose == AnimalPose::Shake && is_covered(farm));
    farm.until(10, |farm| farm.dog().pose == AnimalPose::Lie && farm.dog().wet == 0.0);
    farm.throughout(30, is_covered);
}

#[test]
fn she_comes_no_further_than_the_edge_of_a_floor_that_plays() {
    let mut farm = Farm::of("festival-night", Start { guests: Some(200), ..Start::default() });
    let now = farm.0.snapshot().clone();
    let zone = &now.content.site.zones[Id::new("hofbuehne")];
    assert!(matches!(zone.purpose, Purpose::Dance(floor) if now.story.playing.contains(&floor)));
    let metres_off = |farm: &Farm| zone.plot.distance(farm.dog().at());
    for far_side in [Vec2::new(-12.0, 7.0), Vec2::new(-18.0, 24.0)] {
        farm.teleport(far_side);
        farm.0.command(PLAYER, Command::Call);
        farm.throughout(25, |farm| metres_off(farm) > -0.5);
    }
    farm.0.command(PLAYER, Command::Call);
    farm.until(10, |farm| farm.metres_apart() < 2.3);
}

#[test]
fn hens_forage_round_their_home_and_scatter_from_a_runner() {
    let mut farm = Farm::at_hour(10.0);
    let hen = |farm: &Farm| farm.animal("poultry-hen-2");
    let home = hen(&farm).at();
    farm.throughout(30, |farm| hen(farm).at().distance(home) < 7.0);
    farm.until(60, |farm| hen(farm).pose == AnimalPose::Scratch);
    farm.until(60, |farm| hen(farm).pose == AnimalPose::Peck);

    let startled_at = hen(&farm).at();
    farm.teleport(startled_at + Vec2::X * 8.0);
    farm.walk_to(startled_at, Gait::Jog);
    farm.until(5, |farm| hen(farm).pose == AnimalPose::Flap);
    farm.until(3, |farm| hen(farm).at().distance(startled_at) > 1.0);
}

#[test]
fn guests_do_just_the_same_without_animals() {
    let home = Home::new();
    home.modify("scenes/yard-morning.json", |scene| {
        (scene["cast"], scene["animals"]) = (json!([]), json!({}))
    });
    let run = |words: &str| {
        let report =
            home.report(&format!("run --scene yard-morning --ticks 900 --every 300 {words}"));
        (report["people"].clone(), home.read("track.csv"))
    };
    let with_them = run("--track track.csv --config mod");
    home.modify("animals.json", |fauna| fauna["animals"] = json!({}));
    assert!(with_them == run("--track track.csv --config mod"));
}

#[test]
fn a_save_from_before_the_animals_gets_them() {
    let load = Some(project().join("tests/saves/format-1.save"));
    let game = Game::start(&Start { load, inline: true, ..Start::default() }).unwrap();
    let mut farm = Farm(game);
    assert_eq!(farm.0.snapshot().world.animals.len(), farm.0.content().fauna.animals.len());
    farm.until(10, |farm| farm.animal("barn-hen").pose == AnimalPose::Sleep);
}

#[test]
fn faults_in_the_file_are_named() {
    for (field, value, saying) in [
        ("species", json!("dachshound"), "did you mean `dachshund`"),
        ("name", json!("rex"), "add `name.rex`"),
        ("home", json!([0, 1e6]), "within 1000 m"),
        ("colours", json!(["red", "#000000", "#000000"]), "`red` is no colour"),
    ] {
        let home = Home::new();
        home.modify("animals.json", |fauna| fauna["animals"]["alice"][field] = value);
        let place = format!("animals.alice.{field}");
        home.fails("check --config mod", 1, &["animals.json", &place, saying]);
    }
}

#[test]
fn among_the_guests_they_are_seldom_underfoot_and_do_not_dither() {
    for (scene, to) in
        [("storm", Vec2::new(-28.0, 9.0)), ("festival-night", Vec2::new(-60.0, -45.0))]
    {
        let mut farm = Farm::of(scene, Start::default());
        farm.0.command(PLAYER, Command::Call);
        farm.walk_to(to, Gait::Walk);
        let (mut underfoot, mut changes, mut seen) = (0, 0, 0);
        for _ in 0..3000 {
            farm.tick();
            let now = farm.0.snapshot();
            for body in &now.world.animals {
                let treads = |it: &Body| !it.hidden && it.feet.distance(body.feet) < 0.2;
                underfoot += u32::from(now.world.bodies.values().iter().any(treads));
                changes += u32::from(body.pose_since.plus(1) == now.clock.tick);
                seen += 1;
            }
        }
        assert!(underfoot * 200 < seen && changes * 60 < seen, "{scene}: {underfoot}, {changes}");
    }
}
