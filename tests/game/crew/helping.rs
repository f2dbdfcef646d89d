//! Helpers, making room, carrying together, ladders, and a throng in a door.

mod doors;
mod heavy_work;

use glam::{Vec2, Vec3Swizzles};
use serde_json::{Value, json};

use crate::harness::{Drive, Home, point};
use crate::story::place_of;

const YARD: [f32; 2] = [-8.0, 2.0];

impl Drive {
    fn finds(&mut self, who: &str) -> Vec2 {
        point(&self.inspect(who)["body"]["at"])
    }

    /// Somebody with these traits comes to stand by you, and is asked.
    fn enlists(&mut self, who: &str, traits: Value) {
        let beside = self.spot() + Vec2::new(0.0, 1.5);
        self.makes(who, json!({"traits": traits, "teleport": beside}));
        self.says("help_me", who);
        self.step(2);
    }

    /// Whether what is known of somebody passes a test within so many seconds.
    fn finds_that(&mut self, who: &str, seconds: u32, holds: impl Fn(&Value) -> bool) -> bool {
        (0..seconds).any(|_| {
            self.step(1);
            holds(&self.inspect(who))
        })
    }

    /// Takes hold of a roller in the yard, and returns the way in which it is pushed.
    fn grips_a_roller(&mut self) -> Vec2 {
        let roller = self.gets_at("roller", YARD);
        self.waits_until_all_is_still();
        self.does("haul", &roller);
        (self.place(&roller).xz() - self.spot()).normalize()
    }
}

fn in_the_yard(home: &Home, names: &[&str]) -> Drive {
    let mut you = home.with_crew(names);
    you.ask(json!({"do": "set", "teleport": YARD}));
    you
}

#[test]
fn the_willing_help_but_not_the_unwilling_and_never_a_host() {
    let cases =
        [("jana", 0.9, "help_yes"), ("jana", 0.0, "help_no"), ("kurti", 1.0, "help_no_host")];
    for (who, willing, answer) in cases {
        let home = Home::new();
        let mut you = in_the_yard(&home, &[who]);
        you.enlists(who, json!({"willing": willing}));
        assert_eq!(you.counts("topics", answer), 1, "{who} {willing}");
        assert_eq!(you.inspect(who)["activity"] == "tag_along", answer == "help_yes");
    }
}

#[test]
fn a_helper_keeps_step_leaves_for_a_pressing_need_and_comes_back() {
    let home = Home::new();
    let mut you = in_the_yard(&home, &["jana"]);
    you.enlists("jana", json!({}));
    you.ask(json!({"do": "command", "command": "walk", "direction": [0, 1]}));
    you.goes_on_alike_when_loaded();
    let offset = you.finds("jana") - you.spot();
    assert!((0.9..1.4).contains(&offset.x.abs()) && offset.y.abs() < 0.7, "{offset}");

    you.goes_along([0.0, -1.0], "walk", 5);
    you.makes("jana", json!({"needs": {"bladder": 1}}));
    you.step(20);
    assert_eq!(you.counts("topics", "help_back_soon"), 1);
    assert!(you.comes_to(("topics", "help_back"), 240));
    assert_eq!(you.inspect("jana")["activity"], "tag_along");
}

#[test]
fn a_helper_takes_what_you_take_and_does_the_same_with_it() {
    let home = Home::new();
    let mut you = in_the_yard(&home, &["jana"]);
    you.enlists("jana", json!({}));
    for (task, on) in [("put", ""), ("stoke", "fire")] {
        you.goes_and("take_firewood", "small_woodpile");
        assert!(you.finds_that("jana", 20, |it| it["activity"] == "copy_leader"
            && it["body"]["right_hand"].is_object()));
        let hers = you.inspect("jana")["body"]["right_hand"]["id"].as_str().unwrap().to_owned();
        let yours = you.in_hand();
        you.walks_to(if on.is_empty() { json!([0, -4]) } else { json!(on) });
        you.does(task, on);
        you.step(15);
        assert!(you.place(&hers).distance(you.place(&yours)) < 1.0, "{task}: {}", you.item(&hers));
    }
}

#[test]
fn a_helper_fetches_a_tool_and_fells_along() {
    let home = Home::new();
    let mut you = in_the_yard(&home, &["jana"]);
    you.enlists("jana", json!({}));
    you.gets("axe");
    you.walks_to("pine");
    you.step(10);
    you.begin("fell", "pine", json!({"keep_on": true}));
    let cuts = |it: &Value| {
        it["activity"] == "work_along"
            && ["fell", "saw_down"].iter().any(|task| it["body"]["task"] == *task)
    };
    assert!(you.finds_that("jana", 200, cuts));
}

#[test]
fn a_helper_holds_your_ladder_and_follows_you_up_and_down() {
    let home = Home::new();
    let mut you = in_the_yard(&home, &["jana"]);
    you.enlists("jana", json!({}));
    let ladder = you.gets_at("telescopic_ladder", [10.0, -7.8]);
    you.begin("lean_ladder", "", json!({"at": [10, 1.5, -10]}));
    you.step(15);
    you.does("climb_ladder", &ladder);
    assert!(you.comes_to(("topics", "ladder_held"), 15));
    you.does("climb_up", "");
    you.goes_along([-1.0, -0.3], "walk", 2);
    assert!(you.finds_that("jana", 40, |it| it["body"]["on_roof"] == true));
    you.step(5);
    you.walks_to(json!([2, -4]));
    assert!(you.finds_that("jana", 40, |it| it["activity"] == "tag_along"
        && it["body"]["on_roof"] != true));
    assert_eq!(you.events("fell"), 0);
}

#[test]
fn a_quick_helper_comes_round_out_of_the_way_and_a_slow_one_never() {
    let [quick, slow] = [(0.9, "load_in_the_way"), (0.1, "load_puzzles")].map(|(wits, remark)| {
        let home = Home::new();
        let mut you = in_the_yard(&home, &["jana"]);
        you.enlists("jana", json!({"wits": wits}));
        let way = you.grips_a_roller();
        you.step(8);
        you.goes_along(way.into(), "walk", 10);
        assert!(you.counts("topics", remark) > 0, "{wits}");
        (you.finds("jana") - you.spot()).dot(way)
    });
    assert!(quick < 1.0 && slow > 1.2, "{quick} {slow}");
}

#[test]
fn bystanders_step_aside_and_the_slowest_only_complain() {
    for (wits, steps_aside) in [(0.9, true), (0.05, false)] {
        let home = Home::new();
        home.modify("scenes/build-day.json", |scene| {
            scene["cast"] = json!([{"who": "kurti", "at": [0, 8], "doing": "wait"}]);
        });
        let mut you = home.drive("--scene build-day --config mod --weather dry --inline");
        let way = you.grips_a_roller();
        let ahead = you.spot() + 4.5 * way;
        you.makes("kurti", json!({"traits": {"wits": wits}, "teleport": ahead}));
        you.goes_along(way.into(), "walk", 7);
        assert_eq!(you.counts("topics", "load_passes") > 0, steps_aside);
        assert_eq!(you.counts("topics", "load_shoves") > 0, !steps_aside);
        assert!(!steps_aside || way.perp_dot(you.finds("kurti") - ahead).abs() > 1.0);
        assert!(place_of(&you.items("roller").pop().unwrap()).xz().distance(YARD.into()) > 3.0);
    }
}
