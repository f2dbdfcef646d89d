//! Touching by consent, walking together, and making room on a bench and under an umbrella.

mod harassment;

use serde_json::{Value, json};

use crate::harness::{Drive, Home, level, point};

const MEADOW: [f32; 2] = [5.0, -28.0];

impl Home {
    /// Jana stands about on the meadow, and is by nature neither warm nor cool.
    fn beside_jana(&self, others: &[Value]) -> Drive {
        self.recast("jana", json!({}), json!({"sociable": 0.5, "pride": 0, "smoker": 0}));
        let mut jana: Value = serde_json::from_slice(&self.read("mod/cast/jana.json")).unwrap();
        jana["habits"] = json!({"sit_a_while": 0, "watch_clouds": 0, "drop_by": 0});
        self.write("mod/cast/jana.json", jana.to_string());
        self.modify("scenes/build-day.json", |scene| {
            scene["cast"] = [&[json!({"who": "jana", "at": MEADOW})], others].concat().into();
            (scene["player"], scene["lead_in"]) = (json!([MEADOW[0] + 1.2, MEADOW[1]]), 0.into());
        });
        self.drive("--scene build-day --config mod --weather dry --inline")
    }

    /// She sits in the middle of a bench by the fire, and the player stands before her.
    fn before_her_bench(&self, willing: f32) -> Drive {
        self.recast("jana", json!({}), json!({"willing": willing}));
        self.modify("scenes/fire-dusk.json", |scene| {
            scene["cast"].as_array_mut().unwrap().retain(|it| it["who"] == "jana");
        });
        let mut you = self.drive("--scene fire-dusk --config mod --inline");
        you.is_felt_for(0.3, 0.0);
        you.is_put_at([9.7, -2.6]);
        you
    }
}

impl Drive {
    fn is_felt_for(&mut self, like: f32, love: f32) {
        self.makes("jana", json!({"bonds": {"you": {"like": like, "love": love}}}));
    }

    /// How the player touches somebody, once the two have come together.
    fn touch(&mut self) -> Option<String> {
        let contact = self.me()["contact"].take();
        contact["touch"].as_str().filter(|_| contact["made"].is_number()).map(Into::into)
    }

    /// Whether it comes to that.
    fn offers(&mut self, touch: &str) -> bool {
        self.says(&format!("touch_{touch}"), "jana");
        (0..4).any(|_| self.step(1)["ok"] == true && self.touch().as_deref() == Some(touch))
    }

    fn is_liked_by(&mut self, who: &str) -> f64 {
        level(&self.inspect(who)["bonds"]["you"]["like"])
    }

    fn spot_of(&mut self, who: &str) -> glam::Vec2 {
        point(&self.inspect(who)["body"]["at"])
    }

    fn metres_from(&mut self, who: &str) -> f32 {
        self.spot_of(who).distance(self.spot())
    }
}

#[test]
fn a_shoulder_takes_acquaintance_a_hand_friendship_and_a_waist_love() {
    let bonds = [(0.0, 0.0), (0.3, 0.0), (0.8, 0.0), (0.8, 0.5)];
    for (welcome, (like, love)) in bonds.into_iter().enumerate() {
        for (rank, touch) in ["shoulder", "hand", "waist"].into_iter().enumerate() {
            let home = Home::new();
            let mut you = home.beside_jana(&[]);
            you.is_felt_for(like, love);
            assert_eq!(you.offers(touch), rank < welcome, "{touch} at {like} and {love}");
            assert_eq!(you.counts("topics", "touch_no"), u64::from(rank >= welcome));
        }
    }
}

#[test]
fn the_sociable_welcome_a_hug_that_the_reserved_and_the_annoyed_refuse() {
    for (sociable, annoyed, does) in [(1.0, 0.0, true), (0.0, 0.0, false), (1.0, 0.6, false)] {
        let home = Home::new();
        let mut you = home.beside_jana(&[]);
        you.is_felt_for(0.5, 0.0);
        you.makes("jana", json!({"traits": {"sociable": sociable}, "annoyed": annoyed}));
        assert_eq!(you.offers("hug"), does, "{sociable} {annoyed}");
        assert_eq!(you.is_liked_by("jana") > 0.51, does);
    }
}

#[test]
fn a_no_costs_nothing_but_stands_and_asking_again_does_cost() {
    let home = Home::new();
    let mut you = home.beside_jana(&[]);
    you.is_felt_for(0.4, 0.0);
    assert!(!you.offers("waist") && you.is_liked_by("jana") > 0.39);
    you.stands_by("jana");
    assert!(!you.offers("shoulder") && you.is_liked_by("jana") < 0.36);
    assert_eq!(you.counts("topics", "touch_no_again"), 1);
}

#[test]
fn hand_in_hand_she_keeps_to_your_side_through_a_save_until_you_let_go() {
    let home = Home::new();
    let mut you = home.beside_jana(&[]);
    you.is_felt_for(0.8, 0.0);
    assert!(you.offers("hand"));
    assert!(you.look()["hint"].as_str().unwrap().contains("Jana"));
    let start = you.spot();
    you.ask(json!({"do": "command", "command": "walk", "direction": [1, 0], "gait": "walk"}));
    you.step(2);
    you.goes_on_alike_when_loaded();
    assert!(you.spot().distance(start) > 6.0 && you.metres_from("jana") < 0.9);
    you.goes_along([0.0, -1.0], "walk", 3);
    assert!(you.touch().is_some() && you.metres_from("jana") < 0.9);
    assert_eq!(you.counts("topics", "greeting"), 0, "nobody waves to the one whom they hold");
    you.says("touch_let_go", "jana");
    assert!(you.touch().is_none() && you.inspect("jana")["activity"] != "hand_in_hand");
}

#[test]
fn only_a_couple_go_for_a_walk_hand_in_hand() {
    for (love, do_so) in [(0.9, true), (0.0, false)] {
        let home = Home::new();
        home.recast("volkram", json!({}), json!({"sociable": 1}));
        let mut you = home.beside_jana(&[json!({"who": "volkram", "at": [3, -28]})]);
        you.is_put_at([-30.0, 30.0]);
        for [who, other] in [["jana", "volkram"], ["volkram", "jana"]] {
            you.makes(who, json!({"bonds": {other: {"like": 0.5, "love": love}}}));
        }
        assert_eq!(you.comes_to(("topics", "sweet_nothing"), 900), do_so);
    }
}

#[test]
fn the_willing_move_up_when_asked_and_you_get_their_place() {
    for (willing, does) in [(0.5, true), (0.1, false)] {
        let home = Home::new();
        let mut you = home.before_her_bench(willing);
        let place = you.spot_of("jana");
        you.step(5);
        assert_eq!(you.spot_of("jana"), place, "not unasked");
        you.says("move_up", "jana");
        assert_eq!(you.counts("topics", "not_moving"), u64::from(!does));
        you.goes_on_alike_when_loaded();
        assert_eq!(you.spot_of("jana").distance(place) > 0.5, does);
        you.presses("rest", "", false);
        you.step(5);
        assert_eq!(you.spot().distance(place) < 0.1, does);
        assert_eq!(you.inspect("jana")["body"]["pose"], "sit");
    }
}

#[test]
fn only_the_most_obliging_move_up_unasked() {
    for (willing, does) in [(0.9, true), (0.5, false)] {
        let home = Home::new();
        let mut you = home.before_her_bench(willing);
        you.walks_to([9.7, -3.3]);
        you.step(10);
        assert_eq!(you.events("moved_up"), u64::from(does));
    }
}

#[test]
fn all_but_the_shy_ask_to_come_under_your_umbrella_and_walk_along_dry() {
    for (pride, asks) in [(0.3, true), (-0.9, false)] {
        let home = Home::new();
        let mut you = home.beside_jana(&[]);
        you.makes("jana", json!({"traits": {"pride": pride}}));
        you.gets("umbrella");
        you.ask(json!({"do": "set", "weather": "shower"}));
        assert_eq!(you.comes_to(("topics", "umbrella_ask"), 10), asks);
        if asks {
            you.says("touch_yes", "jana");
            you.step(3);
            let wetness = |you: &mut Drive| level(&you.inspect("jana")["body"]["condition"]["wet"]);
            let before = wetness(&mut you);
            you.goes_along([1.0, 0.0], "walk", 8);
            you.goes_on_alike_when_loaded();
            assert!(
                you.touch().is_some_and(|it| it == "umbrella") && you.metres_from("jana") < 0.7
            );
            assert!(wetness(&mut you) < before + 0.03);
        }
    }
}

#[test]
fn only_the_kind_hold_their_umbrella_over_you_unasked() {
    for (willing, does) in [(0.9, true), (0.3, false)] {
        let home = Home::new();
        let mut you = home.beside_jana(&[]);
        you.makes("jana", json!({"traits": {"willing": willing}, "give": "umbrella"}));
        you.ask(json!({"do": "set", "weather": "shower"}));
        assert_eq!(you.comes_to(("topics", "umbrella_offer"), 10), does);
        you.stands_by("jana");
        you.says(if does { "touch_yes" } else { "umbrella_ask" }, "jana");
        you.step(4);
        assert_eq!(you.touch().as_deref(), Some("umbrella"));
    }
}

#[test]
fn an_umbrella_is_kept_while_it_rains_and_only_the_careful_take_it_back() {
    for (care, does) in [(0.95, true), (0.2, false)] {
        let home = Home::new();
        let mut you = home.with_crew(&["jana"]);
        you.is_put_at([-30.0, 30.0]);
        you.makes("jana", json!({"traits": {"care": care}, "weather": "shower"}));
        assert!(you.comes_to(("topics", "got_umbrella"), 40));
        you.step(20);
        let hands = you.inspect("jana")["body"].take();
        assert!(["left_hand", "right_hand"].iter().any(|it| hands[it]["kind"] == "umbrella"));
        you.makes("jana", json!({"teleport": [6, -6], "weather": "dry"}));
        assert_eq!(you.comes_to(("activities", "return_umbrella"), 90), does);
    }
}
