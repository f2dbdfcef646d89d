//! The car: the drive in, the tutorial, and shopping by list and in person.

use glam::Vec2;
use serde_json::{Value, json};

use crate::harness::{Drive, Home, count, level, point, project_file};

/// Ticks in which the arrival is over for somebody who does as they are told, and for somebody who does nothing.
const ARRIVING: (u32, u32) = (30 * 540, 30 * 1200);

/// The `what` of each event of a kind in a log.
fn logged(home: &Home, kind: &str) -> Vec<String> {
    let log = String::from_utf8(home.read("log.jsonl")).unwrap();
    let events = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    events
        .filter(|it| it["kind"] == kind)
        .map(|it| it["what"].as_str().unwrap_or_default().into())
        .collect()
}

/// A morning of no weekend, with the founders, an open project and so much in the cash box.
fn saturday(home: &Home, cash: u32, without: &[&str]) -> Drive {
    let mut scene: Value =
        serde_json::from_slice(&project_file("config/scenes/arrival.json")).unwrap();
    let effects = json!([{"earn": [cash, "paid_in"]}, {"set": ["settled_in", 1]}, {"set": ["weekend", 7]}, {"open": "hofbuehne"}]);
    scene["story"] = json!({"script": "a_saturday", "do": effects});
    scene["cast"].as_array_mut().unwrap().truncate(4);
    (scene["time"], scene["stock"], scene["without"]) =
        ("Sat 10:00".into(), json!([]), json!(without));
    home.write("mod/scenes/saturday.json", scene.to_string());
    let beats = json!({"day": {"wait": "hour < 0", "within": 9000}});
    home.write("mod/story/saturday.json", json!({"a_saturday": {"beats": beats}}).to_string());
    let mut you = home.drive("--scene saturday --config mod --weather dry --inline");
    you.step(1);
    you
}

impl Drive {
    fn car(&mut self) -> Value {
        self.look()["car"].take()
    }

    fn euros(&mut self) -> i64 {
        self.ask(json!({"do": "report"}))["outcome"]["cash"].as_i64().unwrap()
    }

    #[track_caller]
    fn waits_till(&mut self, seconds: u32, holds: impl Fn(&mut Self) -> bool) {
        let came = (0..seconds).any(|_| {
            self.step(1);
            holds(self)
        });
        assert!(came, "not within {seconds} s: {} {}", self.look()["hint"], self.car());
    }

    /// A script's choice, as soon as it is offered.
    #[track_caller]
    fn decides(&mut self, topic: &str) {
        self.waits_till(90, |you| you.look()["menus"].to_string().contains(topic));
        self.ask(json!({"do": "command", "command": "say", "topic": topic}));
    }

    fn asks_for_shopping(&mut self, choice: &str) {
        self.walks_to("volkram");
        self.ask(
            json!({"do": "command", "command": "say", "topic": "shopping.row", "to": "volkram"}),
        );
        self.decides(&format!("shopping.what.{choice}"));
    }

    fn writes(&mut self, what: Value) {
        self.ask(json!({"do": "command", "command": "story", "move": what}));
        self.step(1);
    }

    fn has_near(&mut self, kind: &str, spot: [f32; 2]) -> usize {
        let is_near =
            |it: &Value| crate::story::place_of(it).distance([spot[0], 0.0, spot[1]].into()) < 4.0;
        self.items(kind).into_iter().filter(is_near).count()
    }
}

const STORE: [f32; 2] = [-2.5, -7.2];

#[test]
fn the_arrival_teaches_each_control_in_turn_and_the_boot_is_emptied() {
    let home = Home::new();
    let run = format!(
        "run --scene arrival --autoplay careful --ticks {} --inline --events log.jsonl",
        ARRIVING.0
    );
    let report = home.report(&run);
    let met = logged(&home, "goal_met");
    for goal in [
        "look", "hello", "sit", "pocket", "lift", "crate", "put", "own_tent", "poles", "pegs",
        "back",
    ] {
        assert!(met.contains(&format!("arrival.{goal}")), "{goal} is not among {met:?}");
    }
    assert_eq!(count(&report["stuck"]), 0);
    assert!(count(&report["activities"]["unload_car"]) >= 2);
}

#[test]
fn the_hosts_fire_burns_when_the_car_comes_in() {
    let home = Home::new();
    let mut you = home.drive("--scene arrival --autoplay idle --inline");
    assert!(!you.is_lit());
    you.waits_till(120, |you| you.events("goal_met") > 0);
    assert!(you.is_lit());
}

#[test]
fn it_ends_for_somebody_who_does_nothing_and_the_others_come() {
    let home = Home::new();
    home.report(&format!(
        "run --scene arrival --autoplay idle --ticks {} --inline --events log.jsonl",
        ARRIVING.1
    ));
    assert!(logged(&home, "said").contains(&"kilian_and_julia_come.hello.1".into()));
}

#[test]
fn riders_sit_in_it_cannot_walk_off_and_may_be_saved() {
    let home = Home::new();
    let mut you = home.drive("--scene arrival --inline");
    you.step(8);
    let before = you.spot();
    you.goes_along([1.0, 0.0], "jog", 2);
    let car = you.car()["vehicle"]["at"][0].take();
    let car = Vec2::new(level(&car[0]) as f32, level(&car[2]) as f32);
    assert!(car.distance(before) > 10.0);
    for who in ["player", "volkram", "jana", "toni"] {
        let body = you.inspect(who)["body"].take();
        assert!(body["pose"] == "sit" && point(&body["at"]).distance(car) < 1.2, "{body}");
    }
    you.goes_on_alike_when_loaded();
    you.waits_till(60, |you| you.me()["pose"] == "stand");
    you.step(3);
    you.walks_to([6, 6]);
}

#[test]
fn a_tent_that_is_up_early_is_not_asked_for() {
    let home = Home::new();
    let mut you = home.drive("--scene arrival --inline");
    you.step(50);
    you.walks_to([1.2, 4.4]);
    you.does("unload_own", "boot");
    you.walks_to([-4.5, -26.0]);
    you.keeps_at("unpack_from_hand", "");
    assert_eq!(you.events("tent_pitched"), 1);
    you.ask(json!({"do": "save", "path": "early.save"}));
    home.report(&format!(
        "run --load early.save --autoplay careful --ticks {} --inline --events log.jsonl",
        ARRIVING.0
    ));
    let set = logged(&home, "goal_set");
    assert!(
        set.contains(&"arrival.back".into()) && !set.contains(&"arrival.unpack".into()),
        "{set:?}"
    );
}

#[test]
fn what_the_projects_need_is_paid_for_fetched_and_carried_to_the_store() {
    let home = Home::new();
    let mut you = saturday(&home, 1000, &[]);
    you.asks_for_shopping("needs");
    you.waits_till(90, |you| you.car()["stage"] == "away");
    assert!(you.euros() < 950 && you.items("boards").is_empty());
    you.goes_on_alike_when_loaded();
    you.waits_till(150, |you| you.events("shopping_done") == 1);
    you.waits_till(90, |you| you.has_near("boards", STORE) >= 1);
}

#[test]
fn it_stops_for_somebody_in_its_way() {
    let home = Home::new();
    let mut you = saturday(&home, 1000, &[]);
    you.asks_for_shopping("needs");
    you.is_put_at([2.2, 12.0]);
    you.waits_till(60, |you| level(&you.car()["vehicle"]["speed"]) < -1.0);
    you.waits_till(12, |you| level(&you.car()["vehicle"]["speed"]).abs() < 0.3);
    assert!(you.spot().distance([2.2, 12.0].into()) < 0.2);
    you.waits_till(90, |you| you.car()["stage"] == "away");
}

#[test]
fn a_list_is_written_and_an_empty_cash_box_is_no_end_to_it() {
    for (way, cash) in [("whip_round", 0), ("loan", 0), ("cut_back", 40)] {
        let home = Home::new();
        let mut you = saturday(&home, cash, &[]);
        you.asks_for_shopping("list");
        you.step(8);
        you.writes(json!({"amend": ["axe", 100]}));
        you.writes(json!({"amend": ["unicorn", 1]}));
        let axes = you.items("axe").len();
        you.writes("hand_back".into());
        you.decides(&format!("find_the_money.short.{way}"));
        you.waits_till(300, |you| you.events("shopping_done") == 1);
        assert!((0..20).contains(&you.euros()), "{way}");
        assert_eq!(you.items("axe").len() - axes == 2, cash == 0, "{way}");
    }
}

#[test]
fn in_person_there_are_bargains() {
    let home = Home::new();
    let mut you = saturday(&home, 1000, &[]);
    you.asks_for_shopping("come_along");
    you.step(6);
    you.walks_to([4, 5]);
    you.waits_till(120, |you| you.car().is_null());
    you.step(5);
    you.walks_to([8.5, 1.6]);
    you.decides("at_the_merchant.oddments.bargain");
    you.walks_to([0.0, -2.9]);
    you.step(15);
    you.writes("hand_back".into());
    you.decides("at_the_merchant.haggle.banner");
    you.waits_till(90, |you| you.events("shopping_done") == 1);
    assert_eq!(you.items("cloth").len(), 1);
    you.step(8);
    you.asks_for_shopping("never_mind");
}

#[test]
fn when_the_food_is_gone_and_nobody_goes_volkram_does() {
    let home = Home::new();
    let mut you = saturday(&home, 0, &["provisions"]);
    you.waits_till(600, |you| you.events("shopping_done") == 1);
    assert!(you.items("bread").len() >= 80 && you.euros() == 0);
}

#[test]
fn on_a_later_friday_it_brings_the_founders_and_the_others_are_there() {
    let home = Home::new();
    home.modify("scenes/arrival.json", |scene| scene["story"] = json!({"script": "friday_drive"}));
    let mut you = home.drive("--scene arrival --config mod --inline");
    you.step(6);
    assert_eq!(
        you.car()["riders"].as_array().unwrap().iter().filter(|it| !it.is_null()).count(),
        4
    );
    you.waits_till(60, |you| you.me()["pose"] == "stand");
    assert!(
        you.spot().length() < 6.0 && point(&you.inspect("kerry")["body"]["at"]).length() < 60.0
    );
}
